using System.Collections.Generic;
using System.Linq;

namespace Standee;

// With no default arm in a switch, the compiler names each type that the switch leaves out (CS8509).
#pragma warning disable CS8524

/// <summary>A node with its world transform, and the layer and sort group that it inherits.</summary>
internal sealed class Item(Node node)
{
    public Node Node => node;
    public Vec3 Origin { get; set; }
    public Basis Basis { get; set; } = Basis.Identity;
    /// <summary>The product of the rotations alone.</summary>
    public Basis Turn { get; set; } = Basis.Identity;
    /// <summary>The product of the scales, component by component.</summary>
    public Vec3 Stretch { get; set; } = new(1, 1, 1);
    public int Layer { get; init; }
    public Item? Parent { get; init; }
    /// <summary>Only on a camera.</summary>
    public CameraView? View { get; set; }
    /// <summary>Only on a sort group, which is its own first member.</summary>
    public List<Item>? Members { get; set; }
    /// <summary>The outermost sort group that it belongs to, if any.</summary>
    public Item? Group { get; set; }
}

/// <summary>The visible nodes of a scene, placed for one frame.</summary>
internal sealed class Stage
{
    private readonly Scene scene;
    private readonly FrameRequest request;
    private readonly CameraNode? orbiting;
    private readonly List<Item> outermost = [];
    private readonly List<CameraView> views = [];

    public Stage(Scene scene, FrameRequest request)
    {
        (this.scene, this.request) = (scene, request);
        if (request.Orbit != 0)
            orbiting = request.Camera ?? VisibleCameras(scene).MinBy(camera => camera.Priority);
        Place(scene, new Item(scene));
        Flatten(outermost, null);
    }

    /// <summary>
    /// The sprites and models in the order that breaks ties, with each sort group's members together.
    /// </summary>
    public List<Item> Sequence { get; } = [];

    /// <summary>In drawing order.</summary>
    public IEnumerable<CameraView> Views =>
        views.Where(view => view.Camera == (request.Camera ?? view.Camera)).OrderBy(view => view.Camera.Priority);

    private static bool IsDrawn(Node node) => node.TypeInFile switch
    {
        SceneNodeType.Sprite => true,
        SceneNodeType.Model => ((ModelNode)node).Asset != null,
        SceneNodeType.Group or SceneNodeType.Camera or SceneNodeType.Path or SceneNodeType.Shape
            or SceneNodeType.Text => false,
    };

    public static IEnumerable<CameraNode> VisibleCameras(Node parent)
    {
        foreach (Node node in parent.Children.Where(child => child.Visible))
        {
            if (node is CameraNode camera)
                yield return camera;
            if (node.Children.Count > 0)
                foreach (CameraNode below in VisibleCameras(node))
                    yield return below;
        }
    }

    private void Place(Node node, Item parent)
    {
        if (!node.Visible)
            return;
        Vec2 half = parent.View is { IsOrthographic: true } ? parent.View.HalfSize : default;
        Vec3 anchored = node.Position + new Vec3((2 * node.Anchor.X - 1) * half.X, (2 * node.Anchor.Y - 1) * half.Y, 0);
        var (basis, turn, scale) = (parent.Basis, parent.Turn, node.Scale);
        if (node.Rotation != default)
        {
            Basis rotation = Basis.Rotation(node.Rotation);
            (basis, turn) = (basis * rotation, turn * rotation);
        }
        var item = new Item(node)
        {
            Parent = parent,
            Layer = node.Layer ?? parent.Layer,
            Origin = parent.Origin + parent.Basis * anchored,
            Basis = basis.Scaled(scale),
            Turn = turn,
            Stretch = new(parent.Stretch.X * scale.X, parent.Stretch.Y * scale.Y, parent.Stretch.Z * scale.Z),
        };
        if (node is CameraNode camera)
            PlaceCamera(camera, item);

        Item? group = parent;
        while (group != null && (group.Members == null || group.Layer != item.Layer))
            group = group.Parent;
        (group?.Members ?? outermost).Add(item);
        if (node.SortGroup)
            item.Members = [item];
        foreach (Node child in node.Children)
            Place(child, item);
    }

    private void PlaceCamera(CameraNode camera, Item item)
    {
        if (camera == orbiting)
        {
            Basis orbit = Basis.Rotation(new(0, request.Orbit, 0));
            (item.Origin, item.Turn) =
                (scene.OrbitAround + orbit * (item.Origin - scene.OrbitAround), orbit * item.Turn);
        }
        (item.Basis, item.Stretch) = (item.Turn, new(1, 1, 1));
        views.Add(item.View = new CameraView(camera, item.Origin, item.Turn, request));
    }

    private void Flatten(IEnumerable<Item> items, Item? owner)
    {
        foreach (Item item in items)
        {
            item.Group = owner?.Group ?? (item.Members == null ? null : item);
            if (item.Members != null && item != owner)
                Flatten(item.Members.OrderBy(member => member == item ? 0 : member.Node.Order), item);
            else if (IsDrawn(item.Node))
                Sequence.Add(item);
        }
    }
}
