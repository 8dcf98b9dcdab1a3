// Uses the calls that Standee/Core has gained since the last release, on the bundle of calls.standee.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using Standee;

namespace Next;

/// <summary><c>bundle</c> is a folder that it may change.</summary>
internal sealed class Calls(string bundle)
{
    private readonly string file = Path.Combine(bundle, "scene.standee");
    private readonly List<string> wrong = [];

    /// <summary>Returns the code of each result that is wrong.</summary>
    public IReadOnlyList<string> Run()
    {
        foreach (var part in new[] { Finding, Bounds, Properties, Clips, OwnDrawing, Reparenting, Texts, Reloading })
            part(Scene.Load(file));
        return wrong;
    }

    private static bool Throws<T>(Action call) where T : Exception
    {
        try
        {
            call();
            return false;
        }
        catch (T)
        {
            return true;
        }
    }

    private static bool Close(Vec3 one, Vec3 other) =>
        one - other is var (x, y, z) && Math.Abs(x) + Math.Abs(y) + Math.Abs(z) < 1e-9;

    private void Check(bool right, [CallerArgumentExpression(nameof(right))] string code = "")
    {
        if (!right)
            wrong.Add(code);
    }

    private void Edit(string from, string to)
    {
        string text = File.ReadAllText(file);
        Check(text.Contains(from, StringComparison.Ordinal), from);
        File.WriteAllText(file, text.Replace(from, to, StringComparison.Ordinal));
    }

    private void Finding(Scene scene)
    {
        Check(scene.FindAll(name: "Torch") is [{ Id: 11 }, { Id: 21 }]
            && scene.FindAll<SpriteNode>("Torch") is [{ Id: 11 }]);
        Check(scene.Find(name: "Crate")!.Find("Torch")!.Id == 21
            && scene.Find("Crate")!.Find<SpriteNode>("Torch") == null);
        Check(scene.Find("Hero")!.Find("Hero") == null && scene.FindAll("Nobody").Count == 0);
    }

    private void Bounds(Scene scene)
    {
        Node hero = scene.Find("Hero")!;
        Check(hero.Bounds == new WorldBounds(Min: new(1, 0, -1), Max: new(1, 3, 1)));
        Check(scene.Find("Crate")!.Bounds == new WorldBounds(new(-4, 0, -1), new(-2, 2, 1)));
        Check(scene.Find("Heart")!.Bounds == new WorldBounds(new(-50, 40, 0), new(-40, 50, 0)));
        Check(scene.Find(11)!.Bounds == null && scene.Find(21)!.Bounds == null);
        scene.Plan(new(200, 100) { Orbit = 90 });
        hero.Position = new(5, 0, 0);
        scene.Find(11)!.Visible = true;
        Check(hero.Bounds == new WorldBounds(new(4, 0, 0), new(6, 10, 0))
            && scene.Find("Heart")!.Bounds?.Min.X == -100);
    }

    private void Properties(Scene scene)
    {
        Node hero = scene.Find("Hero")!;
        hero.SetProperty(name: "speed", value: 9);
        hero.SetProperty("rolls", new List<int> { 1, 2 });
        hero.SetProperty("glow", new Rgba(1, 2, 3));
        hero.SetProperty("torch", null);
        hero.Properties["lives"] = 5;
        Check(hero.Properties["speed"] is 9.0 && hero.FieldList<int>("rolls") is [1, 2]
            && hero.Field<double>("lives") == 5);
        Check(hero.Field<Rgba>("glow").B == 3 && hero.Field("torch") == null && hero.Field<Node>("home")?.Id == 20);
        Check(Throws<ArgumentException>(() => hero.SetProperty("when", DateTime.MinValue)));
    }

    private void Clips(Scene scene)
    {
        SpriteNode hero = scene.Find<SpriteNode>("Hero")!;
        Check(hero.ClipLength() == 0 && hero.ClipLength(clip: "hit") == 0.3 && hero.ClipLength("walk") == 0.2);
        Check(Throws<ArgumentException>(() => hero.Play("fly")));
        Check(Throws<ArgumentException>(() => hero.ClipLength("fly")));
        int ends = 0;
        int EndsAt(double time)
        {
            scene.Plan(new(100, 100) { Time = time });
            return ends;
        }
        hero.Play(clip: "hit");
        hero.ClipEnded += (sender, _) => ends += sender == hero ? 1 : 100;
        scene.Add(hero.Clone());
        Check(EndsAt(50) == 0 && hero.ClipStart == 50 && EndsAt(50.29) == 0 && EndsAt(50.3) == 1 && EndsAt(60) == 1);
        hero.Play("hit");
        Check(EndsAt(61) == 1 && EndsAt(62) == 2);
        hero.ClipStart = 62;
        Check(EndsAt(63) == 3);
        hero.ClipEnded += (_, _) => hero.Play("walk");
        hero.Play("hit");
        Check(EndsAt(64) == 3 && EndsAt(65) == 4 && hero is { Clip: "walk", ClipStart: 65 } && EndsAt(99) == 4);
    }

    private void OwnDrawing(Scene scene)
    {
        static void Paint(PaintArgs at) =>
            _ = (at.Node, at.Camera, at.World, at.View, at.Projection, at.Pixel, at.PixelsPerUnit, at.Depth);
        string Order() => string.Join(' ', scene.Plan(new(100, 100))[0].Draws.Select(draw => draw switch
        {
            CustomDraw custom => $"{custom.Node.Name}@{custom.World.M41}",
            SpriteDraw sprite => sprite.Sprite.Name,
            _ => "model",
        }));
        Node hero = scene.Find("Hero")!;
        CustomNode smoke = scene.AddToLayer(layer: "World", paint: Paint, order: 0);
        CustomNode aura = hero.Attach(paint: Paint, order: 1);
        (smoke.Name, aura.Name) = ("smoke", "aura");
        scene.AddToLayer("UI", Paint);
        Check(Order() == "model smoke@0 Hero aura@1" && scene.LayerNamed(name: "Effects").Id == 2);
        (smoke.Position, hero.Position, hero.SortGroup) = (new(3, 0, 0), new(2, 0, 0), true);
        Check(Order() == "model Hero aura@2 smoke@3");
        hero.Visible = false;
        (smoke.Position, smoke.Radius, smoke.OnTop, smoke.Paint) = (new(0, 7, 0), 1, true, Paint);
        Check(Order() == "model" && Throws<ArgumentException>(() => scene.AddToLayer("Sky", Paint)));
    }

    private void Reparenting(Scene scene)
    {
        Node hero = scene.Find("Hero")!, crate = scene.Find("Crate")!, torch = scene.Find(11)!;
        hero.Reparent(parent: crate);
        Check(Close(hero.Position, new(0, 0, 2)) && hero is { Rotation: (0, -90, 0), Scale: (0.5, 0.5, 0.5) });
        Check(Throws<ArgumentException>(() => crate.Reparent(torch)) && crate.Parent == scene);
        hero.Reparent(scene, keepWorld: false);
        Check(Close(hero.WorldPosition, new(0, 0, 2)) && scene.Children[^1] == hero);

        string other = Path.Combine(bundle, "other.standee");
        File.WriteAllText(other, """
            {"format": "standee", "version": 1, "layers": [{"id": 0, "name": "World"}, {"id": 2, "name": "Sky"}],
             "nodes": [{"id": 11, "type": "group"}, {"id": 20, "type": "group", "position": [0, 5, 0]}]}
            """);
        Scene next = Scene.Load(other);
        hero.Reparent(next.Find(20)!);
        Check(next.Find(10) == hero && torch.Id == 0 && scene.Find("Hero") == null
            && Close(hero.Position, new(0, -5, 2)));
        Check(torch.Layer == next.LayerNamed("Effects").Id && torch.Layer != 2 && next.Images.ContainsKey("strip"));
        Check(hero.Field<int>("lives") == 3 && hero.Field("torch") == torch);
        Check(hero.Field("home") == null && crate.Field("owner") == null);
        hero.Reparent(scene);
        Check(hero.Field("home") == crate && crate.Field("owner") == hero && torch.Layer == 2
            && scene.Images.Count(each => each.Value == ((SpriteNode)hero).Asset) == 1);
    }

    private void Texts(Scene scene)
    {
        TextNode score = scene.Find<TextNode>("Score")!;
        score.Text = "120";
        Edit("\"text\": \"Score 0\"", "\"tint\": \"#ff0000\", \"text\": \"Score 0\"");
        scene.Reload();
        SpriteNode[] glyphs = [.. score.Descendants().OfType<SpriteNode>()];
        Check(glyphs.Select(glyph => (glyph.Frame, glyph.Tint.G)).ToList() is [("49", 0), ("50", 0), ("48", 0)]);
        Check(glyphs.All(glyph => glyph.Asset == scene.Images[score.Atlas]) && scene.Warnings.Count == 0);
    }

    private void Reloading(Scene scene)
    {
        SpriteNode hero = scene.Find<SpriteNode>("Hero")!, twin = (SpriteNode)hero.Clone();
        scene.Add(twin);
        CustomNode kept = hero.Attach(_ => { }), lost = scene.Find(21)!.Attach(_ => { });
        ImageFile page = hero.Asset!.Frames[0].Page!;
        List<string> reports = [];
        Check(!scene.ReloadIfChanged());
        Edit("\"id\": 21,", "\"id\": 2100,");
        Check(scene.ReloadIfChanged(report: reports.Add) && !scene.ReloadIfChanged()
            && hero.Asset.Frames[0].Page == page);
        Check(kept.Parent == hero && !scene.Descendants().Contains(lost));

        string picture =
            Directory.GetFiles(bundle, "*.png").Single(each => page.Bytes.Span.SequenceEqual(File.ReadAllBytes(each)));
        byte[] whole = page.Bytes.ToArray(), scrambled = [.. whole[..^40], .. new byte[20], .. whole[^20..], 0];
        foreach (byte[] broken in new[] { whole[..^20], scrambled })
        {
            File.WriteAllBytes(picture, broken);
            Check(!scene.ReloadIfChanged(reports.Add) && !scene.ReloadIfChanged(reports.Add));
            Check(Throws<InvalidDataException>(scene.Reload) && hero.Asset.Frames[0].Page == page);
        }
        Check(reports.Count == 2
            && reports.TrueForAll(report => report.Contains(Path.GetFileName(picture), StringComparison.Ordinal)));
        File.WriteAllBytes(picture, [.. whole, 0, 0]);
        Check(scene.ReloadIfChanged() && hero.Asset.Frames[0].Page!.Bytes.Length == whole.Length + 2
            && twin.Asset == hero.Asset);
    }
}
