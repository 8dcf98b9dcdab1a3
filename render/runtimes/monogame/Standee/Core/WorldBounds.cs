using System;
using System.Collections.Generic;
using System.Linq;

namespace Standee;

/// <summary>The least and the greatest corner of a box along the world's axes.</summary>
public readonly record struct WorldBounds(Vec3 Min, Vec3 Max)
{
    internal static WorldBounds? Of(Node top)
    {
        if (top.Lineage().Any(node => !node.Visible))
            return null;
        Framing framing = Framing.Of(top);
        var scene = top.Root as Scene;
        CameraView[] views = [.. scene?.LastStage?.Views ?? Stage.VisibleCameras(top.Root)
            .OrderBy(camera => camera.Priority).Select(camera => framing.ItemOf(camera).View!)];
        CameraView first = views.FirstOrDefault() ?? framing.ItemOf(new CameraNode()).View!;

        WorldBounds? all = null;
        void Visit(Item item, int layer)
        {
            CameraView view = Array.Find(views, each => (each.Camera.CullingMask >> layer & 1) != 0) ?? first;
            foreach (Vec3 corner in CornersOf(item, view, scene?.LastTime ?? 0))
                all = all?.With(corner) ?? new(corner, corner);
            foreach (Node child in item.Node.Children.Where(child => child.Visible))
                Visit(framing.Place(item, child), child.Layer ?? layer);
        }
        Visit(framing.ItemOf(top), top.Lineage().Select(node => node.Layer).FirstOrDefault(id => id != null) ?? 0);
        return all;
    }

    private static IEnumerable<Vec3> CornersOf(Item item, CameraView view, double time)
    {
        if (item.Node is ModelNode { Asset: { } model })
            return model.Corners.Select(corner => item.Origin + item.Basis * corner);
        if (item.Node is not SpriteNode)
            return [];
        Quad quad = Sprites.QuadOf(item, Sprites.FrameOf(item, view, time), view);
        return [quad.BottomLeft, quad.BottomRight, quad.TopRight, quad.TopLeft];
    }

    private WorldBounds With(Vec3 point) => new(
        new(Math.Min(Min.X, point.X), Math.Min(Min.Y, point.Y), Math.Min(Min.Z, point.Z)),
        new(Math.Max(Max.X, point.X), Math.Max(Max.Y, point.Y), Math.Max(Max.Z, point.Z)));
}
