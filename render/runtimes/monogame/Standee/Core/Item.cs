namespace Standee;

/// <summary>
/// A node with its world transform. A node that moves gets a new one, so that an earlier plan stays as it was.
/// </summary>
internal sealed record Item(Node Node)
{
    public Vec3 Origin { get; init; }
    public Basis Basis { get; init; } = Basis.Identity;
    /// <summary>The product of the rotations alone.</summary>
    public Basis Turn { get; init; } = Basis.Identity;
    /// <summary>The product of the scales, component by component.</summary>
    public Vec3 Stretch { get; init; } = new(1, 1, 1);
    /// <summary>Only on a camera.</summary>
    public CameraView? View { get; init; }

    /// <summary>Places a child of this item's node.</summary>
    public Item Child(Node node)
    {
        Vec2 half = View is { IsOrthographic: true } ? View.HalfSize : default;
        Vec3 anchored = node.Position + new Vec3((2 * node.Anchor.X - 1) * half.X, (2 * node.Anchor.Y - 1) * half.Y, 0);
        var (basis, turn, scale) = (Basis, Turn, node.Scale);
        if (node.Rotation != default)
        {
            Basis rotation = Basis.Rotation(node.Rotation);
            (basis, turn) = (basis * rotation, turn * rotation);
        }
        return new Item(node)
        {
            Origin = Origin + Basis * anchored,
            Basis = basis.Scaled(scale),
            Turn = turn,
            Stretch = new(Stretch.X * scale.X, Stretch.Y * scale.Y, Stretch.Z * scale.Z),
        };
    }
}
