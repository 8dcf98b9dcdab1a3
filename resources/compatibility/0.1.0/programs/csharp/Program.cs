// Game SCENE
// Uses all that is public in Standee/Core of release 0.1.0 on level.standee, and exits 1 if a result is wrong.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Numerics;
using System.Runtime.CompilerServices;
using Standee;

int failures = 0;
void Check(bool right, [CallerArgumentExpression(nameof(right))] string code = "")
{
    if (!right)
        Console.Error.WriteLine($"wrong {++failures}: {code}");
}
static bool Close(double one, double other) => Math.Abs(one - other) < 1e-4;

Scene scene = Scene.Load(path: args[0]);
Check(scene.Resolution is { Width: 100, Height: 100 } && scene.OrbitAround == default);
Check(scene.Layers.SequenceEqual([new Layer(0, "World", LayerSort.Depth), new(Id: 1, Name: "UI", Sort: LayerSort.Manual)]));
Check(scene.Light == new SceneLight(Direction: new(-1, -3, -2), Color: new(153, 153, 153), Ambient: new(102, 102, 102)));
try
{
    Scene.Load(Path.Combine(Path.GetDirectoryName(args[0])!, "strip.png"));
    Check(false);
}
catch (InvalidDataException) { }

SpriteNode hero = scene.Find<SpriteNode>(name: "Hero")!, bar = (SpriteNode)scene.Find(id: 4)!;
CameraNode main = scene.Find<CameraNode>("Main")!;
Check(hero.Id == 3 && bar.Parent == hero && hero.Children[0] == bar && scene.Descendants().Count() == 8);
Check(hero.Properties["speed"] is 3.0 && hero.Properties["says"] is "hi" && hero.Properties["friendly"] is true);
ImageAsset strip = scene.Images["strip"];
ImageFrame frame = strip.Frames[1];
ImageFile page = frame.Page!;
ModelAsset box = scene.Models["box"];
Check(hero.Asset == strip && strip is { PixelsPerUnit: 100, Nearest: true, Mipmaps: false } && page.Bytes.Span[1] == 'P');
Check(frame is { Name: "b", Turned: FrameTurn.None, Trim: { X: 0, Y: 0 }, Size: { Width: 1, Height: 1 } });
Check(frame.Rect == new Area(X: 1, Y: 0, Width: 1, Height: 1));

IReadOnlyList<CameraPlan> plans = scene.Plan(request: new FrameRequest(Width: 100, Height: 100));
CameraPlan plan = plans[0];
Matrix4x4 view = plan.View, projection = plan.Projection;
Check(plans.Count == 2 && plan.Camera == main && plan.Viewport == new Area(0, 0, 100, 100));
Check(Close(view.M43, -10) && Close(projection.M11, 0.2) && Close(plan.Project(point: new(1, 0, 0)).X, 60));
PlannedDraw last = plan.Draws[^1];
Check(last.Pass == DrawPass.Sorted && Close(last.LayerDepth, 0.8));
Check(last is SpriteDraw draw && draw.Sprite == bar && Close(draw.ZOrder, 0.3) && draw.Frame.Page == null
    && draw.Quad == new Quad(BottomLeft: new(-1, 2, 1), BottomRight: new(1, 2, 1), TopRight: new(1, 3, 1), TopLeft: new(-1, 3, 1)));
Check(plan.Draws[0] is ModelDraw { Pass: DrawPass.Solid, World.M41: 3 } crate && crate.Model.Asset == box);

(hero.Clip, hero.ClipStart, hero.OnTop) = ("hit", 50, true);
scene.OrbitAround = new Vec3(X: 0, Y: 0, Z: 0);
scene.Light = scene.Light with { Ambient = new Rgba(R: 1, G: 2, B: 3, A: 4) };
plans = scene.Plan(new(200, 100) { Time = 50.15, Orbit = 180, Camera = main, All = true });
Check(plans is [var only] && Close(only.View.M11, -1) && only.Draws[^1] is SpriteDraw { Pass: DrawPass.Top, Frame.Name: "b" });

Node twin = hero.Clone();
scene.Add(child: twin);
Check(twin.Id == 0 && twin.Children.Count == 1 && scene.Descendants().Count() == 10);
twin.Remove();
Check(twin.Parent == null);
main.CulledLayers = 2;
Check(main.CullingMask == ~2u);
Check((new Vec3(1, 2, 3) + new Vec3(1, 1, 1) - -new Vec3(0, 0, 1)) * 2 == new Vec3(4, 6, 10));

// Each property has its default, and takes another value.
Check(new Node() is
{
    Name: "", Position: (0, 0, 0), Rotation: (0, 0, 0), Scale: (1, 1, 1), Layer: null, Visible: true, Order: 0,
    SortOffset: 0, SortGroup: false, Anchor: (0.5, 0.5),
});
Check(new SpriteNode() is
{
    Asset: null, Frame: "", Clip: "", ClipStart: 0, Size: null, Pivot: null, Offset: (0, 0), FlipX: false, FlipY: false,
    Fill: 1, Repeat: (1, 1), Tint: (255, 255, 255, 255), Blend: SpriteBlend.Alpha, AlphaCutoff: 0.5,
    Facing: Facing.Fixed, Tilt: 0, Roll: 0, ConstantSize: false, UprightDepth: false, OnTop: false,
    SortPoint: SortPoint.Pivot, Heel: 0,
});
Check(new ModelNode() is { Asset: null, Tint: (255, 255, 255, 255), Unlit: false });
Check(new CameraNode() is
{
    Projection: CameraProjection.Perspective, Fov: 45, Near: 0.1, Far: 1000, Sizing: CameraSizing.Height, Height: 10,
    UnitsPerPixel: 1, CullingMask: uint.MaxValue, Priority: 0, Clear: CameraClear.Color, Background: (0, 0, 0, 255),
    Viewport: { X: 0, Y: 0, Width: 1, Height: 1 },
});
scene.Add(new Spawner
{
    Name = "Spawner", Position = new(1, 2, 3), Rotation = new(0, 90, 0), Scale = new(2, 2, 2), Layer = 0,
    Visible = true, Order = -1, SortOffset = 0.5, SortGroup = true, Anchor = new Vec2(X: 0, Y: 1),
});
scene.Add(new SpriteNode
{
    Asset = strip, Frame = "b", Size = new(1, 2), Pivot = new(0, 0), Offset = new(1, 1), FlipX = true, FlipY = true,
    Fill = 0.5, Repeat = new(2, 2), Tint = new(1, 2, 3), Blend = SpriteBlend.Cutout, AlphaCutoff = 0.1,
    Facing = Facing.UprightCamera, Tilt = 10, Roll = 5, ConstantSize = true, UprightDepth = true,
    SortPoint = SortPoint.Heel, Heel = 1,
});
scene.Add(new ModelNode { Asset = box, Tint = new(9, 9, 9), Unlit = true });
scene.Add(new CameraNode
{
    Projection = CameraProjection.Orthographic, Fov = 30, Near = -1, Far = 5, Sizing = CameraSizing.Pixels, Height = 4,
    UnitsPerPixel = 2, CullingMask = 1, Priority = 9, Clear = CameraClear.None, Background = new(1, 1, 1),
    Viewport = (0.5, 0, 0.5, 1),
});
Check(scene.Plan(new(100, 100) { All = true }) is [_, _, { Draws.Count: 6, Viewport.X: 50 }]);

// A game may have stored these as numbers.
Check((int)Facing.Screen == 1 && (int)Facing.Camera == 2 && (int)Facing.Upright == 3 && (int)SpriteBlend.Add == 1);
Check((int)SortPoint.Middle == 2 && (int)CameraClear.Depth == 1 && (int)LayerSort.Ground == 1 && (int)LayerSort.Y == 2);
Check((int)FrameTurn.Cw == 1 && (int)FrameTurn.Ccw == 2);
return failures == 0 ? 0 : 1;

internal sealed class Spawner : Node;
