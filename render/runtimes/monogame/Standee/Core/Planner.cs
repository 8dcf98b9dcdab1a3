using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace Standee;

// With no default arm in a switch, the compiler names each type that the switch leaves out (CS8509).
#pragma warning disable CS8524

/// <summary>What each camera draws, and in which order.</summary>
internal static class Planner
{
    private readonly record struct Entry(DrawPass Pass, int Layer, int Order, double Nearness,
        int Index) : IComparable<Entry>
    {
        public int CompareTo(Entry other) => ((int)Pass, Layer, Order, Nearness, Index)
            .CompareTo(((int)other.Pass, other.Layer, other.Order, other.Nearness, other.Index));
    }

    public static List<CameraPlan> Plan(Scene scene, FrameRequest request)
    {
        var stage = new Stage(scene, request);
        return [.. stage.Views.Select(view => new CameraPlan(view, scene.Light, Draws(scene, stage, view, request)))];
    }

    private static List<PlannedDraw> Draws(Scene scene, Stage stage, CameraView view, FrameRequest request)
    {
        if (view.Viewport.Width == 0 || view.Viewport.Height == 0)
            return [];
        List<Entry> entries = Entries(scene, stage, view, request.Time);
        CollectionsMarshal.AsSpan(entries).Sort();

        // A model that is in two passes counts once.
        var ranks = new int[stage.Sequence.Count];
        int count = 0;
        foreach (Entry entry in entries)
            if (ranks[entry.Index] == 0)
                ranks[entry.Index] = ++count;

        List<PlannedDraw> draws = [];
        foreach (Entry entry in entries)
        {
            Item item = stage.Sequence[entry.Index];
            double layerDepth = ranks[entry.Index] / (count + 1.0);
            PlannedDraw? draw = item.Node.TypeInFile switch
            {
                SceneNodeType.Sprite => PlanSprite(item, view, request, entry.Pass, layerDepth),
                SceneNodeType.Model => PlanModel(item, view, request, entry.Pass, layerDepth),
                SceneNodeType.Group or SceneNodeType.Camera or SceneNodeType.Path or SceneNodeType.Shape
                    or SceneNodeType.Text => null,
            };
            if (draw != null)
                draws.Add(draw);
        }
        return draws;
    }

    /// <summary>Null when the model is culled.</summary>
    private static ModelDraw? PlanModel(Item item, CameraView view, FrameRequest request, DrawPass pass,
        double layerDepth)
    {
        IEnumerable<Vec3> corners = ((ModelNode)item.Node).Asset!.Corners;
        return request.All || view.MaySee([.. corners.Select(corner => item.Origin + item.Basis * corner)])
            ? new ModelDraw(item) { Pass = pass, LayerDepth = layerDepth } : null;
    }

    /// <summary>Null when the sprite is culled.</summary>
    private static SpriteDraw? PlanSprite(Item item, CameraView view, FrameRequest request, DrawPass pass,
        double layerDepth)
    {
        ImageFrame frame = Sprites.FrameOf(item, view, request.Time);
        Quad quad = Sprites.QuadOf(item, frame, view);
        if (!request.All && !view.MaySee([quad.BottomLeft, quad.BottomRight, quad.TopRight, quad.TopLeft]))
            return null;
        double row = view.Project(Sprites.SortPointOf(item, view, request.Time)).Y - view.Viewport.Y;
        return new SpriteDraw(item, frame, quad)
        {
            Pass = pass,
            LayerDepth = layerDepth,
            ZOrder = row / view.Viewport.Height,
        };
    }

    private static List<Entry> Entries(Scene scene, Stage stage, CameraView view, double time)
    {
        var rules = scene.Layers
            .Select((layer, index) => (layer.Id, Index: index, layer.Sort, Direction: SortDirection(layer.Sort, view)))
            .Where(rule => (view.Camera.CullingMask >> rule.Id & 1) != 0)
            .ToDictionary(rule => rule.Id);
        List<Entry> entries = [];
        for (int index = 0; index < stage.Sequence.Count; index++)
        {
            Item item = stage.Sequence[index], root = item.Group ?? item;
            if (!rules.TryGetValue(item.Layer, out var rule))
                continue;
            double distance = Sprites.SortPointOf(root, view, time).Dot(rule.Direction) - root.Node.SortOffset;
            var entry = new Entry(DrawPass.Sorted, rule.Index, root.Node.Order, -Math.Floor(distance * 1024 + 0.5),
                index);
            foreach (DrawPass pass in PassesOf(item, rule.Sort))
                entries.Add(entry with { Pass = pass });
        }
        return entries;
    }

    private static DrawPass[] PassesOf(Item item, LayerSort sort) => item.Node.TypeInFile switch
    {
        SceneNodeType.Sprite => [PassOf((SpriteNode)item.Node, sort, isInSortGroup: item.Group != null)],
        SceneNodeType.Model => [.. ((ModelNode)item.Node).Asset!.Meshes.Select(mesh => mesh.Pass).Distinct()],
        SceneNodeType.Group or SceneNodeType.Camera or SceneNodeType.Path or SceneNodeType.Shape
            or SceneNodeType.Text => [],
    };

    private static DrawPass PassOf(SpriteNode sprite, LayerSort sort, bool isInSortGroup)
    {
        bool isSolid = sprite.Blend == SpriteBlend.Cutout && sort is LayerSort.Depth or LayerSort.Ground
            && !isInSortGroup;
        return sprite.OnTop ? DrawPass.Top : isSolid ? DrawPass.Solid : DrawPass.Sorted;
    }

    private static Vec3 SortDirection(LayerSort sort, CameraView view) => sort switch
    {
        LayerSort.Depth => -view.Turn.Z,
        LayerSort.Ground => (-view.Turn.Z with { Y = 0 }).Unit() ?? view.Turn.Y,
        LayerSort.Y => new(0, 1, 0),
        _ => default,
    };
}
