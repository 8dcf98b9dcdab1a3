using System.Collections.Generic;
using System.Linq;

namespace Standee;

// With no default arm in a switch, the compiler names each type that the switch leaves out (CS8509).
#pragma warning disable CS8524

/// <summary>A visible node, with what it inherits. It lasts until the node is hidden or removed.</summary>
internal sealed class StagedNode(Node node)
{
    public Node Node => node;
    /// <summary>The stage sets it before anything reads it.</summary>
    public Item Item { get; set; } = null!;
    public StagedNode? Parent { get; set; }
    public int Layer { get; set; }
    /// <summary>Only on a sort group, which is its own first member.</summary>
    public List<StagedNode>? Members { get; set; }
    /// <summary>The outermost sort group that it belongs to, if any.</summary>
    public StagedNode? Group { get; set; }
    /// <summary>Its place in <see cref="Outline.Sequence"/>, or -1 when it is not drawn.</summary>
    public int Index { get; set; } = -1;
    /// <summary>The keys from which the outline was made.</summary>
    public (bool Visible, int? Layer, bool SortGroup, int Order, bool IsDrawn) ListedAs { get; set; }
    /// <summary>The number of the last listing that found it.</summary>
    public int ListedIn { get; set; }
    /// <summary>The number of the last update of the stage that placed it or took it out.</summary>
    public long ChangedIn { get; set; }
}

/// <summary>Which nodes of a scene are visible, with their layers and sort groups. It places nothing.</summary>
internal sealed class Outline(Scene scene)
{
    private readonly Dictionary<Node, StagedNode> staged = [];
    private int listings;

    /// <summary>
    /// What is drawn, in the order that breaks ties, with each sort group's members together. Two nodes keep
    /// their order in it until one of them, or an ancestor, changes.
    /// </summary>
    public List<StagedNode> Sequence { get; } = [];
    /// <summary>In document order.</summary>
    public List<StagedNode> Cameras { get; } = [];

    public StagedNode? Find(Node node) => staged.GetValueOrDefault(node);

    /// <summary>Whether a change to this node's keys calls for a new listing.</summary>
    public bool IsOutdatedBy(Node node) => Find(node) is { } known ? known.ListedAs != ListingKeys(node)
        : node.Visible && (node == scene || (node.Parent != null && staged.ContainsKey(node.Parent)));

    /// <summary>Walks the scene again, and returns the nodes that are gone from it or hidden.</summary>
    public List<StagedNode> Relist()
    {
        listings++;
        Sequence.Clear();
        Cameras.Clear();
        List<StagedNode> outermost = [];
        List(scene, null, outermost);
        Flatten(outermost, null);
        List<StagedNode> gone = [.. staged.Values.Where(each => each.ListedIn != listings)];
        foreach (StagedNode each in gone)
        {
            each.Index = -1;
            staged.Remove(each.Node);
        }
        return gone;
    }

    private static (bool, int?, bool, int, bool) ListingKeys(Node node) =>
        (node.Visible, node.Layer, node.SortGroup, node.Order, IsDrawn(node));

    private static bool IsDrawn(Node node) => node.TypeInFile switch
    {
        SceneNodeType.Sprite => true,
        SceneNodeType.Model => ((ModelNode)node).Asset != null,
        SceneNodeType.Group => node is CustomNode,
        SceneNodeType.Camera or SceneNodeType.Path or SceneNodeType.Shape or SceneNodeType.Text
            or SceneNodeType.Light => false,
    };

    private void List(Node node, StagedNode? parent, List<StagedNode> outermost)
    {
        if (!node.Visible)
            return;
        StagedNode each = Find(node) ?? (staged[node] = new(node));
        (each.Parent, each.Layer) = (parent, node.Layer ?? parent?.Layer ?? 0);
        (each.ListedAs, each.ListedIn, each.Index) = (ListingKeys(node), listings, -1);
        each.Members = node.SortGroup ? [each] : null;
        if (node is CameraNode)
            Cameras.Add(each);

        StagedNode? group = parent;
        while (group != null && (group.Members == null || group.Layer != each.Layer))
            group = group.Parent;
        (group?.Members ?? outermost).Add(each);
        for (int index = 0; index < node.Children.Count; index++)
            List(node.Children[index], each, outermost);
    }

    private void Flatten(IEnumerable<StagedNode> nodes, StagedNode? owner)
    {
        foreach (StagedNode each in nodes)
        {
            each.Group = owner?.Group ?? (each.Members == null ? null : each);
            if (each.Members != null && each != owner)
                Flatten(MembersInOrder(each, each.Members), each);
            else if (each.ListedAs.IsDrawn)
            {
                each.Index = Sequence.Count;
                Sequence.Add(each);
            }
        }
    }

    private static IEnumerable<StagedNode> MembersInOrder(StagedNode group, List<StagedNode> members) =>
        members.OrderBy(member => member == group ? 0 : member.Node.Order);
}
