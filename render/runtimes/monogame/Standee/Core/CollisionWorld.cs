using System.Collections.Generic;
using System.Linq;

namespace Standee;

/// <summary>One prism of a node's shape.</summary>
internal readonly record struct Collider(Node Node, Prism Prism, bool Climbable);

/// <summary>
/// The shapes of a scene, indexed by where they stand. A hidden node has none, and nor has one under a camera.
/// </summary>
internal sealed class CollisionWorld(Scene scene)
{
    /// <summary>Serial orders the nodes that the game has made, whose ids are all 0.</summary>
    private sealed record Entry(Node Node, long Serial, ShapeRole Role, bool Climbable, ISolid Solid, GroundBox Bounds);

    /// <summary>The nodes that were changed, added or removed since the last update.</summary>
    private readonly HashSet<Node> changed = [scene];
    private readonly Dictionary<Node, Entry> entries = [];
    private readonly LooseGrid<Entry> grid = new();
    private long serial;

    public Scene Scene => scene;
    public GroundPlane Plane => new(scene.TopDown);

    /// <summary>It takes the descendants now, since they may be taken from a removed node before the update.</summary>
    public void NoteChangeOf(Node node)
    {
        changed.Add(node);
        if (node.Children.Count > 0)
            changed.UnionWith(node.Descendants());
    }

    public void Update()
    {
        if (changed.Contains(scene))
            changed.UnionWith(scene.Descendants());
        foreach (Node node in changed)
        {
            if (entries.Remove(node, out Entry? stale))
                grid.Remove(stale, stale.Bounds);
            if (EntryOf(node, stale?.Serial ?? serial++) is { } entry)
                grid.Add(entries[node] = entry, entry.Bounds);
        }
        // Emptying a set takes as long as its capacity, which the first update has made that of the whole scene.
        bool wasLarge = changed.Count > 1000;
        changed.Clear();
        if (wasLarge)
            changed.TrimExcess();
    }

    /// <summary>
    /// Those of one role that may be within reach of the point, in the order of their nodes' ids. The shapes of
    /// <paramref name="ignored"/> and its descendants are left out.
    /// </summary>
    public List<Collider> Near(Vec2 point, double reach, ShapeRole role, Node? ignored = null)
    {
        GroundBox box = GroundBox.Around(point, reach);
        return [.. grid.Touching(box)
            .Where(entry => entry.Role == role && !entry.Node.Lineage().Contains(ignored))
            .OrderBy(entry => (entry.Node.Id, entry.Serial))
            .SelectMany(entry =>
                entry.Solid.PrismsNear(box).Select(prism => new Collider(entry.Node, prism, entry.Climbable)))];
    }

    private Entry? EntryOf(Node node, long itsSerial)
    {
        if (node.Shape is not { } shape || node.Root != scene
            || node.Lineage().Any(each => !each.Visible || each is CameraNode))
            return null;
        ISolid? solid = shape.Form == ShapeForm.Heights && !Plane.IsTopDown ? new HeightField(shape)
            : Prism.Of(shape, Plane);
        // Nested scales can overflow.
        return solid is { Bounds: var bounds } && double.IsFinite(bounds.Size.Length)
            ? new(node, itsSerial, shape.Role, shape.Climbable, solid, bounds)
            : null;
    }
}
