using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace Standee;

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
            if (item.Node is ModelNode { Asset: { } model })
            {
                if (request.All || view.MaySee([.. model.Corners.Select(corner => item.Origin + item.Basis * corner)]))
                    draws.Add(new ModelDraw(item) { Pass = entry.Pass, LayerDepth = layerDepth });
                continue;
            }
            ImageFrame frame = Sprites.FrameOf(item, view, request.Time);
            Quad quad = Sprites.QuadOf(item, frame, view);
            if (!request.All && !view.MaySee([quad.BottomLeft, quad.BottomRight, quad.TopRight, quad.TopLeft]))
                continue;
            double row = view.Project(Sprites.SortPointOf(item, view, request.Time)).Y - view.Viewport.Y;
            draws.Add(new SpriteDraw(item, frame, quad)
            {
                Pass = entry.Pass,
                LayerDepth = layerDepth,
                ZOrder = row / view.Viewport.Height,
            });
        }
        return draws;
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
            if (item.Node is SpriteNode sprite)
            {
                bool solid = sprite.Blend == SpriteBlend.Cutout && rule.Sort is LayerSort.Depth or LayerSort.Ground
                    && item.Group == null;
                entries.Add(entry with
                {
                    Pass = sprite.OnTop ? DrawPass.Top : solid ? DrawPass.Solid
                    : DrawPass.Sorted
                });
            }
            else if (item.Node is ModelNode { Asset: { } model })
            {
                entries.AddRange(model.Meshes.Select(mesh => entry with { Pass = mesh.Pass }).Distinct());
            }
        }
        return entries;
    }

    private static Vec3 SortDirection(LayerSort sort, CameraView view) => sort switch
    {
        LayerSort.Depth => -view.Turn.Z,
        LayerSort.Ground => (-view.Turn.Z with { Y = 0 }).Unit() ?? view.Turn.Y,
        LayerSort.Y => new(0, 1, 0),
        _ => default,
    };
}
