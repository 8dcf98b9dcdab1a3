using System;
using System.Collections.Generic;
using System.Linq;

namespace Standee;

/// <summary>The plane in which things walk: XZ with Y up, or XY in a top-down scene, where heights do not count.</summary>
internal readonly record struct GroundPlane(bool IsTopDown)
{
    public Vec2 Along(Vec3 point) => new(point.X, IsTopDown ? point.Y : point.Z);
    public double HeightOf(Vec3 point) => IsTopDown ? point.Z : point.Y;
    public Vec3 PointAt(Vec2 at, double height) => IsTopDown ? new(at.X, at.Y, height) : new(at.X, height, at.Y);
}

internal readonly record struct GroundBox(Vec2 Least, Vec2 Greatest)
{
    public static GroundBox Around(Vec2 point, double margin) =>
        new(point - new Vec2(margin, margin), point + new Vec2(margin, margin));

    public static GroundBox Around(IEnumerable<Vec2> points, double margin) =>
        points.Select(point => Around(point, margin)).Aggregate((one, other) => new(
            new(Math.Min(one.Least.X, other.Least.X), Math.Min(one.Least.Y, other.Least.Y)),
            new(Math.Max(one.Greatest.X, other.Greatest.X), Math.Max(one.Greatest.Y, other.Greatest.Y))));

    public Vec2 Size => Greatest - Least;

    public bool Touches(GroundBox other) => Least.X <= other.Greatest.X && Least.Y <= other.Greatest.Y
        && Greatest.X >= other.Least.X && Greatest.Y >= other.Least.Y;
}

/// <summary>A shape as collision holds it.</summary>
internal interface ISolid
{
    GroundBox Bounds { get; }

    IEnumerable<Prism> PrismsNear(GroundBox box);
}
