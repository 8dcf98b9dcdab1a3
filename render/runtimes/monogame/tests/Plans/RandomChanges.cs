using System;
using System.Collections.Generic;
using System.Linq;
using Standee;

namespace Tests;

// The numbers are meant to be the same in every run.
#pragma warning disable CA5394

/// <summary>Changes a scene as a game might, and compares each of its plans with that of a new planner.</summary>
internal sealed class RandomChanges(Scene scene, int seed)
{
    private readonly Random random = new(seed);
    /// <summary>Those that are out of the scene too, since they can be changed and come back.</summary>
    private readonly List<Node> nodes = [.. scene.Descendants()];
    private FrameRequest request = new(400, 300);
    private int draws;

    public static object Play(Job job)
    {
        RandomChanges[] runs = [.. Enumerable.Range(1, 12).Select(seed => new RandomChanges(job.Load(), seed))];
        string? fault = runs.Select(run => run.FirstFault()).FirstOrDefault(each => each != null);
        return new { fault, draws = runs.Sum(run => run.draws) };
    }

    private static List<object> Facts(IEnumerable<CameraPlan> plans) => [.. plans.SelectMany(plan =>
        plan.Draws.Select(Facts).Prepend((plan.Camera, plan.Viewport, plan.View)))];

    private static object Facts(PlannedDraw draw) => draw is SpriteDraw sprite
        ? (sprite.Sprite, draw.Pass, draw.LayerDepth, sprite.Frame, sprite.Quad, sprite.ZOrder)
        : (draw.Item.Node, draw.Pass, draw.LayerDepth, ((ModelDraw)draw).World);

    /// <summary>Culls by the corners alone, with none of the planner's spheres.</summary>
    private static CameraPlan Culled(CameraPlan plan) => new(plan.Fitted, plan.Light, [.. plan.Draws.Where(draw =>
        plan.Fitted.MaySee(draw is SpriteDraw { Quad: var quad }
            ? new[] { quad.BottomLeft, quad.BottomRight, quad.TopRight, quad.TopLeft }
            : ((ModelDraw)draw).Model.Asset!.Corners
                .Select(at => draw.Item.Origin + draw.Item.Basis * at).ToArray()))]);

    private string? FirstFault()
    {
        IReadOnlyList<CameraPlan> earlier = [];
        List<object> earlierFacts = [];
        for (int frame = 0; frame < 60; frame++)
        {
            for (int count = random.Next(4); count > 0; count--)
                Change(Any(nodes));
            ChangeRequest();
            IReadOnlyList<CameraPlan> plans = scene.Plan(request);
            List<CameraPlan> fresh = new Planner(scene).Plan(request with { All = true });
            if (!Facts(plans).SequenceEqual(Facts(request.All ? fresh : fresh.Select(Culled))))
                return $"seed {seed}: frame {frame} differs from a fresh plan";
            if (!Facts(earlier).SequenceEqual(earlierFacts))
                return $"seed {seed}: frame {frame} changed the plan before it";
            (earlier, earlierFacts) = (plans, Facts(plans));
            draws += plans.Sum(plan => plan.Draws.Count);
        }
        return null;
    }

    private T Any<T>(IReadOnlyList<T> items) => items[random.Next(items.Count)];

    private T Any<T>() where T : struct, Enum => Any(Enum.GetValues<T>());

    /// <summary>In steps of a half, so that distances often tie.</summary>
    private Vec3 AnyStep() => new Vec3(random.Next(-2, 3), random.Next(-2, 3), random.Next(-2, 3)) * 0.5;

    private void ChangeRequest()
    {
        CameraNode[] cameras = [.. nodes.OfType<CameraNode>()];
        Any(cameras).Position += random.Next(2) == 0 ? AnyStep() : default;
        request = random.Next(16) switch
        {
            0 => request with { Width = random.Next(200, 600) },
            1 => request with { Orbit = random.Next(3) * 35 },
            2 => request with { Camera = Any(cameras) },
            3 or 4 or 5 => request with { Camera = null },
            6 or 7 => request with { All = !request.All },
            8 => request,
            _ => request with { Time = request.Time + 0.07 },
        };
        if (random.Next(20) == 0)
            scene.OrbitAround += AnyStep();
    }

    private void Change(Node node)
    {
        Node parent = random.Next(2) == 0 ? scene : Any(nodes);
        Action[] changes =
        [
            () => node.Position += AnyStep(),
            () => node.Position += AnyStep() * 6,
            () => node.Rotation += AnyStep() * 30,
            () => node.Scale = new Vec3(1, 1, 1) + AnyStep() * 1.5,
            () => node.Anchor = new(random.NextDouble(), random.NextDouble()),
            () => node.Visible = random.Next(3) > 0,
            () => node.Layer = random.Next(3) == 0 ? null : Any(scene.Layers).Id,
            () => node.Order = random.Next(-1, 2),
            () => node.SortOffset = random.Next(-1, 2),
            () => node.SortGroup = !node.SortGroup,
            () => scene.Position += AnyStep(),
            node.Remove,
            () => (parent.Lineage().Contains(node) ? scene : parent).Add(node),
            () => AddCopy(node, parent),
            () => ChangeKind(node),
            () => ChangeKind(node),
            () => ChangeKind(node),
        ];
        Any(changes)();
    }

    private void AddCopy(Node node, Node parent)
    {
        Node copy = node.Clone();
        nodes.AddRange(copy.Descendants().Prepend(copy));
        parent.Add(copy);
    }

    private void ChangeKind(Node node)
    {
        Action[] changes = node switch
        {
            SpriteNode sprite =>
            [
                () => sprite.Blend = Any<SpriteBlend>(),
                () => sprite.Facing = Any<Facing>(),
                () => sprite.SortPoint = Any<SortPoint>(),
                () => sprite.OnTop = !sprite.OnTop,
                () => sprite.ConstantSize = !sprite.ConstantSize,
                () => (sprite.Offset, sprite.Roll) = (new(random.Next(-9, 9), 1), random.Next(360)),
                () => sprite.Pivot = new(random.Next(-5, 5), 0.5),
                () => sprite.ClipStart = random.NextDouble(),
                () => sprite.Asset = Any<ImageAsset?>([null, .. scene.Images.Values]),
                () => sprite.Clip = Any<string>(["", .. (sprite.Asset ?? ImageAsset.White).Clips.Keys]),
            ],
            ModelNode model => [() => model.Asset = Any<ModelAsset?>([null, .. scene.Models.Values])],
            CameraNode camera =>
            [
                () => camera.CullingMask ^= 1u << Any(scene.Layers).Id,
                () => camera.Priority = random.Next(-1, 2),
                () => camera.Height = random.Next(5, 30),
                () => camera.Snap = !camera.Snap,
            ],
            _ => [() => node.Name += "'"],
        };
        Any(changes)();
    }
}
