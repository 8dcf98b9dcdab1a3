using System;

namespace Standee;

/// <summary>Finds the position, rotation and scale that put a node at a given place in the world.</summary>
internal static class LocalTransform
{
    /// <summary>Where the node is, with its anchor but without the orbit, which is no key of any node.</summary>
    public static Item PlaceOf(Node node) => (Framing.Of(node) with { Orbiting = null }).ItemOf(node);

    /// <summary>
    /// Under a parent that is scaled flat, the node is left as it is. Under one that would shear it, only its origin
    /// and its X axis are exact.
    /// </summary>
    public static void PutAt(Node node, Item wanted)
    {
        Item parent = PlaceOf(node.Parent!);
        if (parent.Basis.Inverse() is not { } inverse)
            return;
        Basis turn = parent.Turn.Transposed * wanted.Turn, local = inverse * wanted.Basis;
        Vec3 scale = new(wanted.Stretch.X / parent.Stretch.X, wanted.Stretch.Y / parent.Stretch.Y,
            wanted.Stretch.Z / parent.Stretch.Z);
        // A billboard follows the products of the rotations and of the scales, and anything else the whole matrix.
        if (node is not (CameraNode or SpriteNode { Facing: not Facing.Fixed } or TextNode { Facing: not Facing.Fixed })
            && !turn.Scaled(scale).IsNear(local) && NearestRotation(local, scale) is { } nearest)
            (turn, scale) = (nearest, new(local.X.Dot(nearest.X), local.Y.Dot(nearest.Y), local.Z.Dot(nearest.Z)));

        node.Position += inverse * (wanted.Origin - parent.Child(node).Origin);
        if (!Basis.Rotation(node.Rotation).IsNear(turn))
            node.Rotation = AnglesOf(turn);
        if (node is not CameraNode)
            node.Scale = scale;
    }

    /// <summary>Gram–Schmidt, which leaves X and Y mirrored as <paramref name="scale"/> has them.</summary>
    private static Basis? NearestRotation(Basis matrix, Vec3 scale)
    {
        static Vec3 Direction(Vec3 axis, double sign) => axis * (Math.CopySign(1, sign) / axis.Length);
        Vec3 x = Direction(matrix.X, scale.X), y = Direction(matrix.Y - x * matrix.Y.Dot(x), scale.Y);
        return double.IsFinite(y.Length) ? new Basis(x, y, x.Cross(y)) : null;
    }

    /// <summary>The inverse of <see cref="Basis.Rotation"/>, to a billionth of a degree.</summary>
    private static Vec3 AnglesOf(Basis turn)
    {
        static double Degrees(double sin, double cos) =>
            Math.Round(double.RadiansToDegrees(Math.Atan2(sin, cos)), 9) + 0;
        double level = double.Hypot(turn.Z.X, turn.Z.Z), pitch = Degrees(-turn.Z.Y, level);
        return level < 1e-9 ? new(pitch, Degrees(-turn.X.Z, turn.X.X), 0)
            : new(pitch, Degrees(turn.Z.X, turn.Z.Z), Degrees(turn.X.Y, turn.Y.Y));
    }
}
