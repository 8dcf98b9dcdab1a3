using System.Collections.Generic;
using System.Linq;

namespace Standee;

/// <summary>The visible nodes of a scene, placed in the world. An update places only what changed.</summary>
internal sealed class Stage(Scene scene)
{
    private readonly Outline outline = new(scene);
    private HashSet<Node> changed = [scene];
    private bool treeChanged = true;

    public Framing Framing { get; private set; }
    /// <summary>The number of the last update.</summary>
    public long Updates { get; private set; }
    /// <inheritdoc cref="Outline.Sequence"/>
    public IReadOnlyList<StagedNode> Sequence => outline.Sequence;
    /// <summary>In drawing order.</summary>
    public IEnumerable<CameraView> Views =>
        outline.Cameras.Select(each => each.Item.View!).OrderBy(view => view.Camera.Priority);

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

    public void NoteChangeOf(Node node, bool isAddedOrRemoved)
    {
        changed.Add(node);
        treeChanged |= isAddedOrRemoved;
    }

    /// <summary>Returns the nodes that it placed or took out.</summary>
    public List<StagedNode> Update(FrameRequest request)
    {
        Updates++;
        List<StagedNode> touched = treeChanged || changed.Any(outline.IsOutdatedBy) ? outline.Relist() : [];
        foreach (StagedNode gone in touched)
            gone.ChangedIn = Updates;

        IEnumerable<CameraNode> cameras = outline.Cameras.Select(each => (CameraNode)each.Node);
        CameraNode? orbiting = request.Orbit == 0 ? null : request.Camera ?? cameras.MinBy(camera => camera.Priority);
        var wanted = new Framing(request.Width, request.Height, orbiting, request.Orbit, scene.OrbitAround);
        if (wanted != Framing)
            changed.UnionWith(cameras);
        Framing = wanted;

        foreach (Node node in changed)
            if (outline.Find(node) is { } staged && !HasChangedAncestor(staged))
                Place(staged, touched);
        // A new set, because emptying one takes as long as the most that it ever held.
        (changed, treeChanged) = ([], false);
        return touched;
    }

    private bool HasChangedAncestor(StagedNode staged) =>
        staged.Parent is { } parent && (changed.Contains(parent.Node) || HasChangedAncestor(parent));

    private void Place(StagedNode staged, List<StagedNode> touched)
    {
        Node node = staged.Node;
        staged.Item = Framing.Place(staged.Parent?.Item ?? new Item(scene), node);
        staged.ChangedIn = Updates;
        touched.Add(staged);
        for (int index = 0; index < node.Children.Count; index++)
            if (outline.Find(node.Children[index]) is { } child)
                Place(child, touched);
    }
}
