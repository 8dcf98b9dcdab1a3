using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace Standee;

/// <summary>A model with translucent and other meshes has two entries, which count as one for a layer depth.</summary>
internal enum Listing : byte { Only, FirstOfTwo, SecondOfTwo }

/// <summary>One draw of a node. With <c>FollowsClip</c>, its nearness can change in any frame.</summary>
internal readonly record struct OrderEntry(StagedNode Staged, int Layer, int Order, double Nearness, Vec3 Origin,
    bool FollowsClip) : IComparable<OrderEntry>
{
    public DrawPass Pass { get; init; }
    public Listing Listing { get; init; }
    /// <summary>All that it can show lies within this distance of its origin.</summary>
    public double Reach { get; init; }

    public int CompareTo(OrderEntry other) =>
        Pass != other.Pass ? (int)Pass - (int)other.Pass
        : Layer != other.Layer ? Layer - other.Layer
        : Order != other.Order ? Order.CompareTo(other.Order)
        : Nearness.CompareTo(other.Nearness) is var nearer and not 0 ? nearer
        : Staged.Index - other.Staged.Index;
}

/// <summary>
/// The order in which one camera draws, in or out of view. It depends on the camera's direction and not on where it
/// stands, so while the camera only slides, only the nodes that changed are sorted again.
/// </summary>
internal sealed class DrawOrder(Scene scene, Stage stage)
{
    private readonly record struct LayerRule(int Index, LayerSort Sort, Vec3 Direction);

    private readonly List<OrderEntry> entries = [];
    /// <summary>By layer id. Null for a layer that the camera does not draw.</summary>
    private LayerRule?[] rules = [];
    /// <summary>The nodes whose entries are out of date. Null when all are.</summary>
    private HashSet<StagedNode>? outdated;
    /// <summary>The update of the stage that the entries are from.</summary>
    private long sortedIn;

    public ReadOnlySpan<OrderEntry> Entries => CollectionsMarshal.AsSpan(entries);

    /// <summary>It must hear of every update of the stage.</summary>
    public void NoteChangesOf(List<StagedNode> nodes)
    {
        if (outdated?.Count + nodes.Count > stage.Sequence.Count)
            outdated = null;
        outdated?.UnionWith(nodes);
    }

    public void Update(CameraView view, double time)
    {
        LayerRule?[] wanted = RulesFor(view);
        HashSet<StagedNode>? stale = wanted.SequenceEqual(rules) ? outdated : null;
        (rules, outdated) = (wanted, []);
        if (stale == null)
        {
            entries.Clear();
            AddSorted(stage.Sequence, view, time, entries);
        }
        else if (stale.Count > 0)
        {
            entries.RemoveAll(entry => entry.FollowsClip || entry.Staged.ChangedIn > sortedIn);
            List<OrderEntry> added = [];
            AddSorted(stale.Where(each => each.Index >= 0), view, time, added);
            Merge(added);
        }
        sortedIn = stage.Updates;
    }

    private static Vec3 SortDirection(LayerSort sort, CameraView view) => sort switch
    {
        LayerSort.Depth => -view.Turn.Z,
        LayerSort.Ground => (-view.Turn.Z with { Y = 0 }).Unit() ?? view.Turn.Y,
        LayerSort.Y => new(0, 1, 0),
        _ => default,
    };

    private static DrawPass PassOf(SpriteNode sprite, LayerSort sort, bool isInSortGroup)
    {
        bool isSolid = sprite.Blend == SpriteBlend.Cutout && sort is LayerSort.Depth or LayerSort.Ground
            && !isInSortGroup;
        return sprite.OnTop ? DrawPass.Top : isSolid ? DrawPass.Solid : DrawPass.Sorted;
    }

    private static void AddModel(OrderEntry entry, Item item, ModelAsset model, List<OrderEntry> list)
    {
        entry = entry with { Reach = model.Corners.Max(corner => (item.Basis * corner).Length) };
        if (model.Meshes.All(mesh => mesh.Pass == model.Meshes[0].Pass))
        {
            list.Add(entry with { Pass = model.Meshes[0].Pass });
            return;
        }
        list.Add(entry with { Pass = DrawPass.Solid, Listing = Listing.FirstOfTwo });
        list.Add(entry with { Pass = DrawPass.Sorted, Listing = Listing.SecondOfTwo });
    }

    private LayerRule?[] RulesFor(CameraView view)
    {
        var byId = new LayerRule?[Layer.Limit];
        for (int index = 0; index < scene.Layers.Count; index++)
            if (scene.Layers[index] is var layer && (view.Camera.CullingMask >> layer.Id & 1) != 0)
                byId[layer.Id] = new(index, layer.Sort, SortDirection(layer.Sort, view));
        return byId;
    }

    private void AddSorted(IEnumerable<StagedNode> nodes, CameraView view, double time, List<OrderEntry> list)
    {
        foreach (StagedNode staged in nodes)
        {
            if (staged.Layer is < 0 or >= Layer.Limit || rules[staged.Layer] is not { } rule)
                continue;
            Item item = staged.Item, root = (staged.Group ?? staged).Item;
            double distance = Sprites.SortPointOf(root, view, time).Dot(rule.Direction) - root.Node.SortOffset;
            var entry = new OrderEntry(staged, rule.Index, root.Node.Order, -Math.Floor(distance * 1024 + 0.5),
                item.Origin, Sprites.SortPointFollowsClip(root.Node));
            if (entry.FollowsClip)
                outdated?.Add(staged);
            if (item.Node is SpriteNode sprite)
                list.Add(entry with
                {
                    Pass = PassOf(sprite, rule.Sort, isInSortGroup: staged.Group != null),
                    Reach = Sprites.ReachOf(item),
                });
            else if (item.Node is CustomNode custom)
                list.Add(entry with { Pass = custom.OnTop ? DrawPass.Top : DrawPass.Sorted, Reach = custom.Radius });
            else
                AddModel(entry, item, ((ModelNode)item.Node).Asset!, list);
        }
        CollectionsMarshal.AsSpan(list).Sort();
    }

    /// <summary>From the back, so that each kept entry is moved once.</summary>
    private void Merge(List<OrderEntry> added)
    {
        int kept = entries.Count;
        entries.AddRange(added);
        Span<OrderEntry> all = CollectionsMarshal.AsSpan(entries);
        for (int index = added.Count - 1; index >= 0; index--)
        {
            int place = ~all[..kept].BinarySearch(added[index]);
            all[place..kept].CopyTo(all[(place + index + 1)..]);
            all[place + index] = added[index];
            kept = place;
        }
    }
}
