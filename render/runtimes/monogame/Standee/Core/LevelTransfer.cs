using System;
using System.Collections.Generic;
using System.Linq;

namespace Standee;

/// <summary>Gives a scene what a subtree of another one needs there, and fits the subtree to it.</summary>
internal sealed class LevelTransfer(Node top, Scene source, Scene target)
{
    private readonly HashSet<Node> moving = [top, .. top.Descendants()];

    /// <exception cref="ArgumentException">The target has no room for a layer. Nothing has changed then.</exception>
    public void Run()
    {
        MatchLayers();
        HashSet<long> takenIds = [.. target.Descendants().Select(node => node.Id)];
        foreach (Node node in moving)
        {
            if (takenIds.Contains(node.Id))
                node.Id = 0;
            if (source.Classes.TryGetValue(node.Class, out var defaults))
                target.Classes.TryAdd(node.Class, defaults);
            TakeAsset(node);
        }
        foreach (Node node in source.Descendants())
            node.MapReferences(value => value switch
            {
                Node other when moving.Contains(other) != moving.Contains(node) => new PartedReference(other),
                NodeId when moving.Contains(node) => new PartedReference(null),
                _ => value,
            });
    }

    /// <summary>The target's own asset where it has an equal one, so that its reloads reach the node too.</summary>
    private static T Share<T>(T asset, Dictionary<string, T> from, Dictionary<string, T> into, Func<T, T, bool> isSame)
        where T : class
    {
        if (into.ContainsValue(asset) || from.FirstOrDefault(each => each.Value == asset).Key is not { } wanted)
            return asset;
        string id = wanted;
        for (int number = 2; !into.TryAdd(id, asset) && !isSame(into[id], asset); number++)
            id = FormattableString.Invariant($"{wanted} {number}");
        return into[id];
    }

    private void TakeAsset(Node node)
    {
        if (node is SpriteNode { Asset: { } image, IsGlyph: false } sprite)
            sprite.Asset = Share(image, source.Images, target.Images, (one, other) => one.LooksLike(other));
        else if (node is ModelNode { Asset: { } model } solid)
            solid.Asset = Share(model, source.Models, target.Models, (one, other) => one.Meshes == other.Meshes);
        else if (node is TextNode text)
            text.WarnIn(target.WarningList);
    }

    private void MatchLayers()
    {
        List<Layer> layers = [.. target.Layers];
        foreach (Layer used in source.Layers.Where(layer => moving.Any(node => node.Layer == layer.Id)))
        {
            if (layers.Exists(layer => layer.Name == used.Name))
                continue;
            int id = Enumerable.Range(0, Layer.Limit).Prepend(used.Id)
                .FirstOrDefault(each => !layers.Exists(layer => layer.Id == each), -1);
            layers.Add(id >= 0 ? used with { Id = id }
                : throw new ArgumentException($"{top.Mention}: the level has no room for the layer \"{used.Name}\""));
        }
        target.Layers = layers;
        var ids = source.Layers.Join(layers, from => from.Name, to => to.Name, (from, to) => (from.Id, to.Id))
            .ToDictionary();
        foreach (Node node in moving)
        {
            if (node.Layer is { } layer)
                node.Layer = ids.GetValueOrDefault(layer, layer);
            if (node is CameraNode { CullingMask: var mask } camera)
                foreach (var (from, to) in ids)
                    camera.CullingMask = camera.CullingMask & ~(1u << to) | (mask >> from & 1) << to;
        }
    }
}
