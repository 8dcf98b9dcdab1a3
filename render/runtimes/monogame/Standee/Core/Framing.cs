namespace Standee;

/// <summary>What the cameras and their children depend on, apart from their own keys.</summary>
internal readonly record struct Framing(int Width, int Height, CameraNode? Orbiting = null, double Orbit = 0,
    Vec3 Around = default)
{
    /// <summary>That of the last plan of the node's scene, or else the scene's resolution.</summary>
    public static Framing Of(Node node)
    {
        var scene = node.Root as Scene;
        var (width, height) = scene?.Resolution ?? new SceneKeys().Resolution;
        return scene?.LastStage?.Framing ?? new(width, height);
    }

    /// <summary>
    /// Walks up the parents, so it suits single questions. The stage keeps the same result for drawing.
    /// </summary>
    public Item ItemOf(Node node) => Place(node.Parent == null ? new Item(node) : ItemOf(node.Parent), node);

    public Item Place(Item parent, Node node)
    {
        Item item = parent.Child(node);
        if (node is not CameraNode camera)
            return item;
        var (origin, turn) = (item.Origin, item.Turn);
        if (camera == Orbiting)
        {
            Basis orbit = Basis.Rotation(new(0, Orbit, 0));
            (origin, turn) = (Around + orbit * (origin - Around), orbit * turn);
        }
        var view = new CameraView(camera, origin, turn, new(Width, Height));
        return new Item(camera) { Origin = origin, Basis = turn, Turn = turn, View = view };
    }
}
