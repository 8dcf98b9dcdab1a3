using System;
using System.Collections.Generic;
using System.Linq;

namespace Standee;

/// <summary>
/// How a point lies to a prism's outline. Distance is negative inside, and grows along Normal. Nearest is the point
/// itself when it is inside, and else the nearest one of the outline.
/// </summary>
internal readonly record struct Contact(double Distance, Vec2 Normal, Vec2 Nearest);

/// <summary>
/// Every shape collides as a prism: an outline on the ground that reaches from a level bottom to a flat top. The
/// outline may be concave, and one point with a radius is a circle. The top's plane has FirstHeight over the outline's
/// first point, and rises by Slope along each axis of the ground.
/// </summary>
internal sealed record Prism(Vec2[] Outline, double Radius, double Bottom, double Top, double FirstHeight, Vec2 Slope)
    : ISolid
{
    /// <summary>A top that rises more for each unit along the ground is a wall, as high as its highest point.</summary>
    private const double MaxWalkableSlope = 1.5;
    /// <summary>For a cylinder that leans or is oval.</summary>
    private const int CylinderSides = 16;

    public bool IsSteep => Slope.Length > MaxWalkableSlope;
    public GroundBox Bounds => GroundBox.Around(Outline, Radius);

    /// <summary>
    /// A box, a cylinder or a polygon. One that leans gets the convex outline of its shadow from above. Null for a
    /// polygon with no points, and for the form Heights.
    /// </summary>
    public static Prism? Of(PlacedShape shape, GroundPlane plane)
    {
        Vec2[] ring = RingOf(shape);
        if (ring.Length == 0)
            return null;
        Vec3[] corners = [.. new[] { 0, shape.Size.Y }
            .SelectMany(y => ring.Select(point => shape.Origin + shape.Basis * new Vec3(point.X, y, point.Y)))];
        Vec2[] shadow = [.. corners.Select(plane.Along)];
        bool isUpright = plane.Along(shape.Axes[1]).Length <= 1e-9 * shape.Axes[1].Length;
        double? radius = isUpright ? RadiusIfRound(shape, plane) : null;
        Vec2[] outline =
            radius != null ? [plane.Along(shape.Origin)] : isUpright ? shadow[..ring.Length] : ConvexHull(shadow);
        Vec2 slope = TopSlopeOf(shape.Axes, plane);
        return new(outline, radius ?? 0, corners.Min(plane.HeightOf), corners.Max(plane.HeightOf),
            corners.Max(corner => plane.HeightOf(corner) - slope.Dot(plane.Along(corner) - outline[0])), slope);
    }

    public IEnumerable<Prism> PrismsNear(GroundBox box) => [this];

    public double HeightAt(Vec2 point) => Math.Clamp(FirstHeight + Slope.Dot(point - Outline[0]), Bottom, Top);

    public Contact ContactWith(Vec2 point)
    {
        Vec2 nearest = Outline[0], nearestEdge = new(0, -1), from = Outline[^1];
        double least = double.PositiveInfinity, doubleArea = 0;
        bool isInside = false;
        foreach (Vec2 to in Outline)
        {
            Vec2 edge = to - from;
            double lengthSquared = edge.Dot(edge);
            Vec2 onEdge =
                from + edge * (lengthSquared > 0 ? Math.Clamp((point - from).Dot(edge) / lengthSquared, 0, 1) : 0);
            double squared = (point - onEdge).Dot(point - onEdge);
            if (squared < least)
                (least, nearest, nearestEdge) = (squared, onEdge, lengthSquared > 0 ? edge : nearestEdge);
            if ((from.Y > point.Y) != (to.Y > point.Y) && point.X < from.X + (point.Y - from.Y) / edge.Y * edge.X)
                isInside = !isInside;
            doubleArea += (from - point).Cross(to - point);
            from = to;
        }
        double away = Math.Sqrt(least) * (isInside ? -1 : 1), distance = away - Radius;
        Vec2 normal = Math.Abs(away) > 1e-12 ? (point - nearest) / away
            : new Vec2(nearestEdge.Y, -nearestEdge.X) / nearestEdge.Length * (doubleArea < 0 ? -1 : 1);
        return new(distance, normal, distance > 0 ? nearest + normal * Radius : point);
    }

    /// <summary>The shape's outline in its own x and z.</summary>
    private static Vec2[] RingOf(PlacedShape shape)
    {
        var (x, z) = (shape.Size.X / 2, shape.Size.Z / 2);
        return shape.Form switch
        {
            ShapeForm.Box => [new(-x, -z), new(x, -z), new(x, z), new(-x, z)],
            ShapeForm.Cylinder => [.. Enumerable.Range(0, CylinderSides)
                .Select(side => Basis.CosSin(360.0 * side / CylinderSides))
                .Select(turn => new Vec2(turn.Cos * x, turn.Sin * z))],
            ShapeForm.Polygon => [.. shape.Points],
            _ => [],
        };
    }

    private static double? RadiusIfRound(PlacedShape shape, GroundPlane plane)
    {
        Vec2 width = plane.Along(shape.Axes[0]) * shape.Size.X, depth = plane.Along(shape.Axes[2]) * shape.Size.Z;
        double diameter = width.Length;
        bool isRound = Math.Abs(depth.Length - diameter) <= 1e-9 * diameter
            && Math.Abs(width.Dot(depth)) <= 1e-9 * diameter * diameter;
        return shape.Form == ShapeForm.Cylinder && isRound ? diameter / 2 : null;
    }

    /// <summary>Andrew's monotone chain.</summary>
    private static Vec2[] ConvexHull(Vec2[] points)
    {
        static IEnumerable<Vec2> Half(IEnumerable<Vec2> ordered)
        {
            List<Vec2> chain = [];
            foreach (Vec2 point in ordered)
            {
                while (chain.Count >= 2 && (chain[^1] - chain[^2]).Cross(point - chain[^1]) <= 0)
                    chain.RemoveAt(chain.Count - 1);
                chain.Add(point);
            }
            return chain.SkipLast(1);
        }
        Vec2[] sorted = [.. points.OrderBy(point => (point.X, point.Y))];
        return [.. Half(sorted), .. Half(Enumerable.Reverse(sorted))];
    }

    /// <summary>The slope of whichever pair of axes lies flattest.</summary>
    private static Vec2 TopSlopeOf(IReadOnlyList<Vec3> axes, GroundPlane plane)
    {
        Vec2 slope = default;
        double flattest = 0;
        foreach (int axis in (int[])[1, 0, 2])
        {
            Vec3 normal = axes[(axis + 1) % 3].Cross(axes[(axis + 2) % 3]);
            double up = plane.HeightOf(normal);
            if (Math.Abs(up) > (flattest + 1e-9) * normal.Length)
                (flattest, slope) = (Math.Abs(up) / normal.Length, plane.Along(normal) / -up);
        }
        return slope;
    }
}
