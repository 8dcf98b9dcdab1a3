using System.Collections.Generic;
using System.Linq;

namespace Standee;

/// <summary>Works out the tree that a reload leaves. It changes nothing until <see cref="Apply"/>.</summary>
internal sealed class TreeMerge
{
    private readonly Scene scene;
    private readonly Dictionary<long, LoadedNode> before, now;
    /// <summary>What is in the running scene, in document order.</summary>
    private readonly List<Node> running;
    /// <summary>
    /// By id in the new file: the running node where there is one of that type, and else the new one.
    /// </summary>
    private readonly Dictionary<long, Node> byId = [];
    /// <summary>The new node that takes the place of one whose type has changed.</summary>
    private readonly Dictionary<Node, Node> successors = [];
    /// <summary>Also of the nodes that go, through which their children find an ancestor.</summary>
    private readonly Dictionary<Node, Node> parents = [];
    /// <summary>The nodes of the file whose parent the game chose, with the one that the file gives them.</summary>
    private readonly Dictionary<Node, Node> moved = [];
    /// <summary>The nodes that left the file, and those that the game removed.</summary>
    private readonly HashSet<Node> absent = [];
    private readonly HashSet<Node> ofFile = [];
    /// <summary>The nodes that the game has placed and that lose their parent, with their places in the world.</summary>
    private readonly Dictionary<Node, Item> orphans = [];
    private readonly Dictionary<Node, List<Node>> children = [];

    public TreeMerge(Scene scene, Scene fresh)
    {
        (this.scene, before, now) = (scene, scene.Loaded.Nodes, fresh.Loaded.Nodes);
        running = [.. scene.Descendants().Where(node => !node.IsGlyph)];
        MatchNodes();
        ChooseParents();
        BreakLoops();
        ListChildren(fresh);
    }

    /// <summary>The node that stands for this id of the new file. It may be in no scene.</summary>
    public Node NodeOf(long id) => byId[id];

    /// <summary>
    /// Whether a node of the file is left out only because the file has it under one that the game removed.
    /// </summary>
    public bool IsLeftOut(Node node) => !absent.Contains(node) && !Stays(node);

    public bool IsOfFile(Node node) => ofFile.Contains(node);

    public void Apply() => scene.Rearrange(children, running.Where(node => !Stays(node)));

    /// <summary>Call it once the tree and the keys are merged.</summary>
    public void KeepOrphansInPlace()
    {
        foreach (Node node in scene.Descendants().Where(orphans.ContainsKey))
            LocalTransform.PutAt(node, orphans[node]);
    }

    private void MatchNodes()
    {
        HashSet<Node> present = [.. running];
        byId[0] = scene;
        foreach (var (id, fresh) in now)
        {
            Node? old = before.GetValueOrDefault(id).Live;
            bool isRemoved = old != null && !present.Contains(old);
            byId[id] = isRemoved || old?.TypeInFile == fresh.Live.TypeInFile ? old! : fresh.Live;
            ofFile.Add(byId[id]);
            if (isRemoved)
                absent.Add(old!);
            else if (old != null && old != byId[id])
                successors[old] = byId[id];
        }
        absent.UnionWith(before.Values.Select(old => old.Live).Where(node => !ofFile.Contains(node)));
    }

    private void ChooseParents()
    {
        Node RunningParentOf(Node node) => successors.GetValueOrDefault(node.Parent!, node.Parent!);
        foreach (Node node in running)
            parents[node] = RunningParentOf(node);
        foreach (var (id, fresh) in now.Where(each => !absent.Contains(byId[each.Key])))
        {
            Node node = byId[id], inFile = parents[node] = byId[fresh.ParentId];
            if (before.TryGetValue(id, out LoadedNode old) && RunningParentOf(old.Live) != inFile
                && old.Live.Parent != (old.ParentId == 0 ? scene : before.GetValueOrDefault(old.ParentId).Live))
                (moved[node], parents[node]) = (inFile, RunningParentOf(old.Live));
            else if (old.Live == node && old.ParentId != fresh.ParentId && node.Position != old.Keys.Position)
                orphans[node] = LocalTransform.PlaceOf(node);
        }
    }

    /// <summary>Each loop has a node whose parent the game chose, and that one takes the file's.</summary>
    private void BreakLoops()
    {
        while (moved.Keys.FirstOrDefault(node => Above(node).Take(parents.Count).Contains(node)) is { } node)
        {
            parents[node] = moved[node];
            moved.Remove(node);
        }
    }

    private IEnumerable<Node> Above(Node node)
    {
        while (parents.TryGetValue(node, out node!))
            yield return node;
    }

    private bool FollowsFile(Node node) => ofFile.Contains(node) && !moved.ContainsKey(node);

    /// <summary>What is attached goes with its node. What else the game has put there moves up.</summary>
    private bool Stays(Node node) => node == scene
        || (!absent.Contains(node) && (!(FollowsFile(node) || node is CustomNode) || Stays(parents[node])));

    private void ListChildren(Scene fresh)
    {
        IEnumerable<Node> inFileOrder = fresh.Descendants().Where(node => !node.IsGlyph).Select(node => byId[node.Id]);
        IEnumerable<Node> others = running.Select(node => successors.GetValueOrDefault(node, node));
        children[scene] = [];
        List<Node> staying =
            [.. inFileOrder.Where(FollowsFile).Concat(others.Where(node => !FollowsFile(node))).Where(Stays)];
        // The texts of the file get their glyphs anew.
        foreach (Node node in staying)
            children[node] = ofFile.Contains(node) ? [] : [.. node.Children.Where(child => child.IsGlyph)];
        foreach (Node node in staying)
        {
            Node parent = Above(node).FirstOrDefault(Stays, scene);
            children[parent].Add(node);
            if (parent != parents[node])
                orphans[node] = LocalTransform.PlaceOf(node);
        }
    }
}
