using System.Collections.Generic;

namespace Standee;

/// <summary>A node's transform in the world, without anchors. Turn is the product of the rotations alone.</summary>
internal readonly record struct Placement(Vec3 Origin, Basis Basis, Basis Turn)
{
    public static Placement Of(Node? node)
    {
        if (node == null)
            return new(default, Basis.Identity, Basis.Identity);
        Placement parent = Of(node.Parent);
        Basis rotation = node.Rotation == default ? Basis.Identity : Basis.Rotation(node.Rotation);
        Basis turn = parent.Turn * rotation;
        return new(parent.ToWorld(node.Position),
            node is CameraNode ? turn : (parent.Basis * rotation).Scaled(node.Scale), turn);
    }

    public Vec3 ToWorld(Vec3 point) => Origin + Basis * point;
}

/// <summary>
/// A shape in the world. Its point (x, y, z) is at Origin + Axes[0] · x + Axes[1] · y + Axes[2] · z. The other
/// properties mean what the keys of a shape node do.
/// </summary>
public sealed record PlacedShape(ShapeForm Form, ShapeRole Role, bool Climbable, Vec3 Size, IReadOnlyList<Vec2> Points,
    string Cells, Vec3 Origin, IReadOnlyList<Vec3> Axes)
{
    internal Basis Basis => new(Axes[0], Axes[1], Axes[2]);

    internal static PlacedShape? Of(Node node) => node switch
    {
        ShapeNode own => OfShapeNode(own),
        ModelNode { Asset.Shape: { } shape } => OfAsset(shape, node, new(1, 1, 1)),
        SpriteNode { Asset: { } image } sprite => OfSprite(sprite, image),
        _ => null,
    };

    private static PlacedShape OfShapeNode(ShapeNode node)
    {
        var (origin, (x, y, z), _) = Placement.Of(node);
        return new(node.Form, node.Role, node.Climbable, node.Size, node.Points, node.Cells, origin, [x, y, z]);
    }

    /// <summary>A sprite's size scales its shape, and its flips mirror it. A clip has the shape of its first frame.</summary>
    private static PlacedShape? OfSprite(SpriteNode sprite, ImageAsset image)
    {
        Clip? clip = image.Clips.GetValueOrDefault(sprite.Clip);
        ImageFrame first = clip?.Directions[0][0].Frame ?? image.FrameNamed(sprite.Frame);
        if ((first.Shape ?? image.Shape) is not { } shape)
            return null;
        var (width, height) = (clip?.FrameAt(0, 0) ?? first).Size;
        Vec2 natural = new Vec2(width, height) / image.PixelsPerUnit, size = sprite.Size ?? natural;
        var (across, upward) = (size.X / natural.X, size.Y / natural.Y);
        return OfAsset(shape, sprite, new(sprite.FlipX ? -across : across, sprite.FlipY ? -upward : upward, across));
    }

    private static PlacedShape OfAsset(AssetShapeKeys shape, Node node, Vec3 scale)
    {
        Placement placement = Placement.Of(node);
        Basis basis = placement.Basis.Scaled(scale);
        var (x, y, z) = basis * Basis.Rotation(shape.Rotation);
        return new(shape.Form, shape.Role, shape.Climbable, shape.Size, shape.Points, "",
            placement.Origin + basis * shape.Position, [x, y, z]);
    }
}
