using System;
using System.Collections.Generic;
using System.Linq;

namespace Standee;

/// <summary>
/// A group, and what every node has. The properties of the nodes mean what the keys of the same names mean in a scene
/// file, and a change to one shows in the next plan. Most of them are generated, in SceneFormat.cs.
/// </summary>
public partial class Node
{
    private List<Node> children = [];

    /// <summary>0 for a node that the game has made.</summary>
    public long Id { get; internal set; }
    public Node? Parent { get; private set; }
    public IReadOnlyList<Node> Children => children;
    /// <summary>The user's own strings, doubles and bools. <see cref="Field(string)"/> gives the other values.</summary>
    public Dictionary<string, object> Properties { get; private set; } = [];

    internal virtual SceneNodeType TypeInFile => SceneNodeType.Group;

    /// <summary>How messages name the node.</summary>
    internal string Mention => MentionOf(Id, Name);

    internal static string MentionOf(long? id, string? name) =>
        name is { Length: > 0 } ? $"\"{name}\" (node {id})" : $"node {id}";

    /// <summary>Makes the node this one's last child, taking it from where it was.</summary>
    public void Add(Node child)
    {
        ArgumentNullException.ThrowIfNull(child);
        child.RefuseLoop(this);
        child.Remove();
        child.Parent = this;
        children.Add(child);
        child.NoteChange(isAddedOrRemoved: true);
    }

    /// <summary>
    /// Makes the node the last child of another, or of a scene. With <paramref name="keepWorld"/> it stays where it is
    /// in the world. Into another level it takes its assets and classes, and its layers are matched by name.
    /// </summary>
    /// <exception cref="ArgumentException">The parent is the node itself or one of its descendants.</exception>
    public void Reparent(Node parent, bool keepWorld = true)
    {
        ArgumentNullException.ThrowIfNull(parent);
        RefuseLoop(parent);
        Item? place = keepWorld && parent != Parent ? LocalTransform.PlaceOf(this) : null;
        if (Parent?.Root is Scene source && parent.Root is Scene target && source != target)
            new LevelTransfer(this, source, target).Run();
        parent.Add(this);
        if (place != null)
            LocalTransform.PutAt(this, place);
    }

    /// <summary>
    /// Adds a child that the game draws itself. It has this node's transform, visibility, layer and sort group, and
    /// goes when this node goes.
    /// </summary>
    public CustomNode Attach(Action<PaintArgs> paint, int order = 0)
    {
        var attached = new CustomNode(paint) { Order = order };
        Add(attached);
        return attached;
    }

    /// <summary>Takes the node and its descendants out of the scene.</summary>
    public void Remove()
    {
        NoteChange(isAddedOrRemoved: true);
        Parent?.children.Remove(this);
        Parent = null;
    }

    /// <summary>
    /// A copy of the node and its descendants, which is in no scene until it is added to one. A reference to one of
    /// them comes to point at its copy.
    /// </summary>
    public Node Clone()
    {
        Dictionary<Node, Node> copies = [];
        Node root = CopyInto(copies);
        foreach (Node copy in copies.Values)
            copy.MapReferences(value => value is Node target ? copies.GetValueOrDefault(target, target) : value);
        return root;
    }

    /// <summary>In document order.</summary>
    public IEnumerable<Node> Descendants() => children.SelectMany(child => child.Descendants().Prepend(child));

    /// <summary>The first descendant that has this name.</summary>
    public Node? Find(string name) => Find<Node>(name);

    /// <summary>The first descendant of this kind that has this name.</summary>
    public T? Find<T>(string name) where T : Node =>
        Descendants().OfType<T>().FirstOrDefault(node => node.Name == name);

    /// <summary>The descendants that have this name, in document order.</summary>
    public IReadOnlyList<Node> FindAll(string name) => FindAll<Node>(name);

    /// <summary>The descendants of this kind that have this name, in document order.</summary>
    public IReadOnlyList<T> FindAll<T>(string name) where T : Node =>
        [.. Descendants().OfType<T>().Where(node => node.Name == name)];

    /// <summary>The node itself, and then each of its ancestors.</summary>
    internal IEnumerable<Node> Lineage()
    {
        for (Node? node = this; node != null; node = node.Parent)
            yield return node;
    }

    /// <summary>The scene, for a node that is in one.</summary>
    internal Node Root => Parent?.Root ?? this;

    internal bool IsWithin(Node top) => this == top || Parent?.IsWithin(top) == true;

    /// <summary>One of the sprites that a text makes for itself.</summary>
    internal bool IsGlyph => this is SpriteNode { IsMadeByText: true } && IsAmongGlyphs;
    internal bool IsAmongGlyphs => Parent is { Name: TextNode.GlyphGroup, Parent: TextNode };

    /// <summary>A copy of this node alone, with no id.</summary>
    internal Node CopyOfKeys()
    {
        var copy = (Node)MemberwiseClone();
        (copy.Id, copy.Parent, copy.children, copy.Properties) = (0, null, [], new(Properties));
        copy.ForgetHandlers();
        return copy;
    }

    /// <summary>
    /// Replaces the tree below this node in one step, since parents may change places with their children on the way.
    /// Each node that is to be in it has a list, and <paramref name="leaving"/> are the others.
    /// </summary>
    internal void Rearrange(Dictionary<Node, List<Node>> childrenOf, IEnumerable<Node> leaving)
    {
        NoteChange(isAddedOrRemoved: true);
        foreach (Node node in leaving)
        {
            node.children.RemoveAll(childrenOf.ContainsKey);
            if (childrenOf.ContainsKey(node.Parent!))
                node.Parent = null;
        }
        foreach (var (node, list) in childrenOf)
        {
            node.children = list;
            list.ForEach(child => child.Parent = node);
        }
        NoteChange(isAddedOrRemoved: true);
    }

    private protected void Change<T>(ref T field, T value)
    {
        field = value;
        NoteChange(isAddedOrRemoved: false);
        KeyChanged();
    }

    private protected virtual void KeyChanged() { }

    private protected virtual void ForgetHandlers() { }

    private void RefuseLoop(Node parent)
    {
        if (parent.IsWithin(this))
            throw new ArgumentException($"{Mention} would be in a loop of parents");
    }

    /// <summary>A scene may itself have been added to another, and both can be planned.</summary>
    private void NoteChange(bool isAddedOrRemoved)
    {
        for (Node? above = this; above != null; above = above.Parent)
            (above as Scene)?.NoteChangeOf(this, isAddedOrRemoved);
    }

    private Node CopyInto(Dictionary<Node, Node> copies)
    {
        Node copy = copies[this] = CopyOfKeys();
        foreach (Node child in children)
            copy.Add(child.CopyInto(copies));
        return copy;
    }
}

public sealed partial class SpriteNode : Node
{
    /// <summary>With none, the sprite is one white texel.</summary>
    public ImageAsset? Asset { get => asset; set => Change(ref asset, value); }
    private ImageAsset? asset;

    internal override SceneNodeType TypeInFile => SceneNodeType.Sprite;
    internal bool IsMadeByText { get; set; }
    internal bool IsSizedInPixels => ConstantSize && Facing != Facing.Fixed;
}

public sealed partial class ModelNode : Node
{
    public ModelAsset? Asset { get => asset; set => Change(ref asset, value); }
    private ModelAsset? asset;

    internal override SceneNodeType TypeInFile => SceneNodeType.Model;
}

public sealed partial class CameraNode : Node
{
    /// <summary>The complement of <see cref="CullingMask"/>: a set bit hides that layer.</summary>
    public uint CulledLayers { get => ~CullingMask; set => CullingMask = ~value; }

    internal override SceneNodeType TypeInFile => SceneNodeType.Camera;
}

public sealed partial class PathNode : Node
{
    public IReadOnlyList<Vec3> WorldPoints => [.. Points.Select(Placement.Of(this).ToWorld)];

    internal override SceneNodeType TypeInFile => SceneNodeType.Path;
}

/// <summary>A lamp. This runtime draws no light, so it is data for your game.</summary>
public sealed partial class LightNode : Node
{
    internal override SceneNodeType TypeInFile => SceneNodeType.Light;
}

public sealed partial class ShapeNode : Node
{
    internal override SceneNodeType TypeInFile => SceneNodeType.Shape;
}
