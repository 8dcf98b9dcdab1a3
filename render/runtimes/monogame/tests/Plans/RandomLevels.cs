using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Standee;

namespace Tests;

// The numbers are meant to be the same in every run.
#pragma warning disable CA5394

/// <summary>Rules that must hold for any scene. Each method gives the faults that it finds.</summary>
internal sealed class RandomLevels(string folder)
{
    private readonly Random random = new(1);
    private readonly string[] files = [.. Directory.GetFiles(folder, "*.standee").Order(StringComparer.Ordinal)];
    private readonly string live = Path.Combine(folder, "live.json");

    public object Faults() => new
    {
        scenes = files.Length,
        reloads = ReloadsOfAnUntouchedScene().ToList(),
        merges = ReloadsOfAChangedScene().ToList(),
        custom = CustomNodesSortAsSprites().ToList(),
        reparenting = ReparentingKeepsTheWorld().ToList(),
    };

    private static IReadOnlyList<CameraPlan> PlansOf(Scene scene) =>
        scene.Plan(new(400, 300) { All = true, Time = 0.35 });

    private static IEnumerable<object> Facts(IEnumerable<CameraPlan> plans) => plans.SelectMany(plan => plan.Draws
        .Select(draw => (object)(draw.Item.Node.Id, draw.Pass, draw.Item.Origin, draw.Item.Basis,
            (draw as SpriteDraw)?.Quad, (draw as SpriteDraw)?.Frame.Rect, (draw as SpriteDraw)?.Sprite.Tint))
        .Prepend((plan.Camera.Id, plan.Viewport, plan.View, plan.Projection, plan.Light)));

    private T Any<T>(IReadOnlyList<T> items) => items[random.Next(items.Count)];

    private Vec3 AnyVector(double size) =>
        new Vec3(random.Next(-8, 9), random.Next(-8, 9), random.Next(-8, 9)) * (size / 8);

    private Scene LoadLive()
    {
        File.Copy(files[^1], live, overwrite: true);
        return Scene.Load(live);
    }

    private void ReloadAs(Scene scene, string file)
    {
        File.Copy(file, live, overwrite: true);
        scene.Reload();
    }

    /// <summary>
    /// The scenes share ids, so one becomes the next through changes of type, parent, layer and asset.
    /// </summary>
    private IEnumerable<string> ReloadsOfAnUntouchedScene()
    {
        Scene scene = LoadLive();
        foreach (string file in files)
        {
            ReloadAs(scene, file);
            if (!Facts(PlansOf(scene)).SequenceEqual(Facts(PlansOf(Scene.Load(file)))))
                yield return $"{file} is not planned as when it is loaded";
        }
    }

    private IEnumerable<string> ReloadsOfAChangedScene()
    {
        for (int round = 0; round < 40; round++)
        {
            Scene scene = LoadLive();
            for (int turn = 0; turn < 4; turn++)
            {
                for (int count = 0; count < 6; count++)
                    ChangeTree(scene);
                PlansOf(scene);
                Node[] spawned = [.. scene.FindAll("Spawned")];
                ReloadAs(scene, Any(files));
                List<Node> all = [.. scene.Descendants()];
                if (!spawned.All(all.Contains))
                    yield return $"round {round}: a spawned node went";
                if (all.Distinct().Count() != all.Count
                    || !all.TrueForAll(node => node.Parent!.Children.Contains(node)))
                    yield return $"round {round}: the tree is broken";
                if (!Facts(PlansOf(scene)).SequenceEqual(
                    Facts(new Planner(scene).Plan(new(400, 300) { All = true, Time = 0.35 }))))
                    yield return $"round {round}: the kept stage is out of date";
            }
        }
    }

    private void ChangeTree(Scene scene)
    {
        Node[] nodes = [scene, .. scene.Descendants().Where(node => !node.Lineage().Any(each => each is TextNode))];
        var (node, other) = (Any(nodes), Any(nodes));
        int choice = random.Next(6);
        if (choice < 2 || node == scene)
            node.Add(new SpriteNode { Name = "Spawned" });
        else if (choice == 2)
            node.Remove();
        else if (!other.IsWithin(node))
            node.Reparent(other);
    }

    private IEnumerable<string> CustomNodesSortAsSprites()
    {
        foreach (string file in files)
        {
            Scene withSprites = Scene.Load(file), withCustom = Scene.Load(file);
            var parents = withSprites.Descendants().Prepend(withSprites)
                .Zip(withCustom.Descendants().Prepend(withCustom)).ToList();
            for (int index = 0; index < 20; index++)
            {
                var (one, other) = Any(parents);
                var sprite = new SpriteNode { Order = random.Next(-1, 2), OnTop = index % 7 == 0 };
                one.Add(sprite);
                CustomNode custom = other.Attach(_ => { }, sprite.Order);
                custom.OnTop = sprite.OnTop;
                custom.Name = sprite.Name = $"added {index}";
                custom.Position = sprite.Position = AnyVector(4);
                custom.Layer = sprite.Layer = index % 2 == 0 ? null : Any(withCustom.Layers).Id;
            }
            static IEnumerable<object> Order(Scene scene) => PlansOf(scene).SelectMany(plan => plan.Draws.Select(draw =>
                (object)(plan.Camera.Id, draw.Item.Node.Id, draw.Item.Node.Name, draw.Pass, draw.LayerDepth)));
            if (!Order(withCustom).SequenceEqual(Order(withSprites)))
                yield return $"{file}: the orders differ";
        }
    }

    /// <summary>The parents may be mirrored, but are scaled evenly, so that no shear is needed.</summary>
    private IEnumerable<string> ReparentingKeepsTheWorld()
    {
        Node AnyParent() => new()
        {
            Position = AnyVector(9),
            Rotation = AnyVector(180),
            Scale = new Vec3(Any([-1, 1]), Any([-1, 1]), 1) * Any([0.01, 1, 3]),
        };
        for (int round = 0; round < 500; round++)
        {
            Node from = AnyParent(), to = AnyParent(), above = AnyParent(), node = AnyParent();
            node.Scale = new(node.Scale.X, 2 * node.Scale.Y, 5);
            from.Add(node);
            above.Add(to);
            Placement before = Placement.Of(node);
            node.Reparent(to);
            var (origin, (x, y, z), _) = Placement.Of(node);
            double error = (origin - before.Origin).Length + (x - before.Basis.X).Length + (y - before.Basis.Y).Length
                + (z - before.Basis.Z).Length;
            if (error is not < 1e-6)
                yield return $"round {round}: it is off by {error}";
        }
    }
}
