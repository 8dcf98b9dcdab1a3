using System;
using System.Collections.Generic;
using System.Linq;

namespace Standee;

/// <summary>Merges a level that has been read again into its running scene, which takes over the new nodes.</summary>
internal sealed class LevelMerge(Scene scene, Scene fresh)
{
    private readonly LoadedLevel before = scene.Loaded, now = fresh.Loaded;
    private readonly TreeMerge tree = new(scene, fresh);

    public void Run()
    {
        var glyphs = now.Nodes.Values.Select(node => node.Live).OfType<TextNode>()
            .ToDictionary(text => text.Id, text => text.GlyphSprites.ToList());
        PlayerSettings? player = fresh.Player;
        Dictionary<long, LoadedNode> nodes = now.Nodes.Where(each => !tree.IsLeftOut(tree.NodeOf(each.Key)))
            .ToDictionary(each => each.Key, each => each.Value with { Live = tree.NodeOf(each.Key) });
        scene.WarningList = fresh.WarningList;
        tree.Apply();
        foreach (var (id, node) in now.Nodes.Where(each => nodes.ContainsKey(each.Key)))
            MergeNode(id, node);
        foreach (var (id, sprites) in glyphs)
            if (nodes.GetValueOrDefault(id) is (TextNode text, TextNode inFile, _) && !IsInAnotherLevel(text))
                text.TakeGlyphs(inFile, sprites);
        tree.KeepOrphansInPlace();

        List<Node> all = [.. scene.Descendants()];
        // A node from another level gives up an id that the file now has.
        foreach (Node node in all.Where(node => !node.IsGlyph && !tree.IsOfFile(node)))
            node.Id = now.Nodes.ContainsKey(node.Id) ? 0 : node.Id;
        foreach (TextNode text in all.OfType<TextNode>())
            text.WarnIn(scene.WarningList);
        MergeAssets(before.Images, now.Images, scene.Images, all.OfType<SpriteNode>().Where(sprite => !sprite.IsGlyph),
            sprite => sprite.Asset, (sprite, image) => sprite.Asset = image);
        MergeAssets(before.Models, now.Models, scene.Models, all.OfType<ModelNode>(),
            model => model.Asset, (model, asset) => model.Asset = asset);
        MergeLayersAndClasses(all);
        MergeSettings(player);
        scene.Loaded = now with { Scene = scene, Nodes = nodes };
    }

    /// <summary>
    /// Each node gets the new version of its asset. One that left the file stays for the nodes that show it.
    /// </summary>
    private static void MergeAssets<TAsset, TNode>(Dictionary<string, TAsset> before, Dictionary<string, TAsset> now,
        Dictionary<string, TAsset> running, IEnumerable<TNode> nodes, Func<TNode, TAsset?> assetOf,
        Action<TNode, TAsset> show) where TAsset : class
    {
        Dictionary<string, TAsset> earlier = new(running);
        KeyMerge.MergeEntries(before, now, running);
        // One that was only kept gives way when the file has that id again.
        foreach (string id in now.Keys.Where(id => !before.ContainsKey(id)))
            running[id] = now[id];
        HashSet<TAsset> current = [.. running.Values];
        var idsByAsset = earlier.ToLookup(each => each.Value, each => each.Key);
        foreach (TNode node in nodes)
            if (assetOf(node) is { } asset && !current.Contains(asset) && idsByAsset[asset].FirstOrDefault() is { } id)
            {
                if (now.TryGetValue(id, out TAsset? replacement))
                    show(node, replacement);
                else
                    running[id] = asset;
            }
    }

    private void MergeNode(long id, LoadedNode loaded)
    {
        object? ToRunning(object? value) =>
            value is Node target && now.Nodes.ContainsKey(target.Id) ? tree.NodeOf(target.Id) : value;
        Node node = tree.NodeOf(id);
        loaded.Keys.MapReferences(ToRunning);
        if (node == loaded.Live)
        {
            node.MapReferences(ToRunning);
            return;
        }
        // A node that the game removed keeps its type.
        if (node.TypeInFile != loaded.Keys.TypeInFile || node.TypeInFile != before.Nodes[id].Keys.TypeInFile
            || IsInAnotherLevel(node))
            return;
        node.Id = id;
        (node as TextNode)?.DropGlyphs();
        KeyMerge.MergeNode(before.Nodes[id].Keys, loaded.Keys, node);
    }

    /// <summary>Such a node follows that level's layers and assets.</summary>
    private bool IsInAnotherLevel(Node node) => node.Root is Scene && !node.IsWithin(scene);

    /// <summary>A layer or a class that left the file stays while a node needs it.</summary>
    private void MergeLayersAndClasses(List<Node> all)
    {
        HashSet<int?> usedLayers = [.. all.Select(node => node.Layer)];
        List<Layer> layers = [.. fresh.Layers];
        for (int index = 0; index < scene.Layers.Count; index++)
            if (scene.Layers[index] is var old && usedLayers.Contains(old.Id)
                && !layers.Exists(each => each.Id == old.Id))
                layers.Insert(Math.Min(index, layers.Count), old);
        scene.Layers = layers;

        foreach (Node node in all.Where(node => !tree.IsOfFile(node)))
            if (scene.Classes.TryGetValue(node.Class, out var defaults))
                fresh.Classes.TryAdd(node.Class, defaults);
        scene.Classes = fresh.Classes;
    }

    private void MergeSettings(PlayerSettings? player)
    {
        scene.Light = new(
            KeyMerge.Merged(before.Light.Direction, now.Light.Direction, scene.Light.Direction),
            KeyMerge.Merged(before.Light.Color, now.Light.Color, scene.Light.Color),
            KeyMerge.Merged(before.Light.Ambient, now.Light.Ambient, scene.Light.Ambient));
        scene.OrbitAround = KeyMerge.Merged(before.OrbitAround, now.OrbitAround, scene.OrbitAround);
        (scene.Resolution, scene.TopDown, scene.BakedPrefabs) = (fresh.Resolution, fresh.TopDown, fresh.BakedPrefabs);
        Node? hero = player != null && now.Nodes.ContainsKey(player.Node.Id) ? tree.NodeOf(player.Node.Id) : null;
        scene.Player = hero == null ? null : player! with { Node = hero, Body = player.Body with { Node = hero } };
    }
}
