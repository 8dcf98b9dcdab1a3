using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json;

namespace Standee;

// With no default arm in a switch, the compiler names each type that the switch leaves out (CS8509).
#pragma warning disable CS8524

internal static class SceneReader
{
    /// <summary>What to do with a file that is not baked.</summary>
    public const string ExportFirst =
        "this runtime reads bundles, so load the folder that \"standee export --to bundle\" writes";

    /// <summary>Messages name the file by <paramref name="path"/>.</summary>
    public static Scene Read(string path, LevelFiles files) =>
        JsonFile.Read(path, json => ReadScene(json, path, files));

    private static Scene ReadScene(JsonElement json, string path, LevelFiles files)
    {
        List<string> warnings = [];
        var keys = new JsonKeys(json, "", warnings);
        if (keys.Text("format") == "standee-project")
            throw keys.Error($"this is a project file; {ExportFirst}");
        if (keys.Text("format") != "standee")
            throw keys.Error("this is not a Standee scene");
        int version = (int)(keys.Whole("version", 1, int.MaxValue) ?? throw keys.Missing("version"));
        if (version > SceneFormat.Version)
            throw keys.Error(
                $"the scene has version {version}, and this runtime reads up to version {SceneFormat.Version}");
        keys = new JsonKeys(json, "", warnings, version);
        BundleKeys bundle = new BundleKeys().Read(keys.Since(2));
        if (version > 1 && !bundle.Baked)
            throw keys.Error($"the scene has version {version}, and is not baked; {ExportFirst}");

        SceneLightKeys light = new SceneLightKeys().Read(keys.Object("light"));
        CheckFog(keys.Since(2).Object("fog"));
        var scene = new Scene(new SceneLight(light.Direction, light.Color, light.Ambient))
        {
            Resolution = new SceneKeys().Read(keys).Resolution,
            OrbitAround = new OrbitKeys().Read(keys.Object("orbit")).Around,
            Layers = ReadLayers(keys),
            WarningList = warnings,
            Classes = GameDataReader.ReadClasses(keys.Since(2)),
            Files = files,
        };
        var assets = new AssetReader(scene, files, isBundle: files.IsLevel || keys.Has("exported"));
        foreach (JsonKeys asset in keys.Objects("assets"))
            assets.Read(asset);
        ReadNodes(keys, scene, scene.Layers, assets);
        scene.Player = GameDataReader.ReadPlayer(keys.Since(2), scene);
        scene.TopDown = bundle.Baked ? bundle.TopDown : GameDataReader.LooksTopDown(scene);
        scene.BakedPrefabs = ListPrefabs(json, version, path, scene.Layers, assets);
        scene.Loaded = LoadedLevel.Of(scene);
        return scene;
    }

    /// <summary>
    /// A prefab is checked when it is first spawned. Outside a bundle "prefabs" is an unknown key, which may hold
    /// anything and must not keep the scene from loading.
    /// </summary>
    private static List<Prefab> ListPrefabs(JsonElement scene, int version, string path, IReadOnlyList<Layer> layers,
        AssetReader assets)
    {
        Node ReadGroup(JsonElement prefab, string name)
        {
            try
            {
                var group = new Node { Name = name };
                ReadNodes(new JsonKeys(prefab, "", null, version), group, layers, assets);
                return group;
            }
            catch (InvalidDataException error)
            {
                throw new InvalidDataException($"{path}: the prefab \"{name}\": {error.Message}", error);
            }
        }
        List<Prefab> prefabs = [];
        if (scene.TryGetProperty("prefabs", out JsonElement list) && list.ValueKind == JsonValueKind.Array)
            foreach (JsonElement prefab in list.Clone().EnumerateArray())
                if (prefab.ValueKind == JsonValueKind.Object && prefab.TryGetProperty("name", out JsonElement name)
                    && name.ValueKind == JsonValueKind.String)
                    prefabs.Add(new(name.GetString()!, new(() => ReadGroup(prefab, name.GetString()!))));
        return [.. prefabs.DistinctBy(prefab => prefab.Name)];
    }

    /// <summary>This runtime draws no fog, but refuses what every other reader does.</summary>
    private static void CheckFog(JsonKeys keys)
    {
        FogKeys fog = new FogKeys().Read(keys);
        if (fog.End <= fog.Start)
            throw keys.Error("\"end\" must be greater than \"start\"");
    }

    private static List<Layer> ReadLayers(JsonKeys scene)
    {
        LayerKeys[] layers = scene.Has("layers")
            ? [.. scene.Objects("layers").Select(layer => new LayerKeys().Read(layer))]
            : [new LayerKeys { Id = 0, Name = "Default" }];
        if (!layers.Any(layer => layer.Id == 0))
            throw scene.Error("layer 0 must exist");
        if (layers.GroupBy(layer => layer.Id).FirstOrDefault(same => same.Count() > 1) is { } id)
            throw scene.Error($"the layer id {id.Key} is repeated");
        if (layers.GroupBy(layer => layer.Name).FirstOrDefault(same => same.Count() > 1) is { } name)
            throw scene.Error($"the layer name \"{name.Key}\" is repeated");
        return [.. layers.Select(layer => new Layer(layer.Id, layer.Name, layer.Sort))];
    }

    private static void ReadNodes(JsonKeys owner, Node root, IReadOnlyList<Layer> layers, AssetReader assets)
    {
        JsonKeys[] listed = [.. owner.Objects("nodes"), .. owner.TerrainShapes()];
        if (listed.Length > SceneFormat.MaxNodes)
            throw new InvalidDataException($"the scene has more nodes than the limit of {SceneFormat.MaxNodes}");
        Dictionary<long, Node> byId = [];
        List<(Node Node, long? Parent)> nodes = [];
        foreach (JsonKeys unnamed in listed)
        {
            long id = unnamed.Id("id") ?? throw unnamed.Missing("id");
            JsonKeys keys = unnamed.Named(Node.MentionOf(id, unnamed.Text("name")));
            Node node = ReadNode(keys, assets);
            node.Id = id;
            if (node.Layer != null && !layers.Any(layer => layer.Id == node.Layer))
                throw keys.Error($"its layer {node.Layer} does not exist");
            if (!byId.TryAdd(id, node))
                throw keys.Error("its id is repeated");
            nodes.Add((node, keys.Id("parent")));
        }

        var children = nodes.ToLookup(each => each.Parent ?? 0, each => each.Node);
        void AddChildren(Node parent, int parentLevels)
        {
            foreach (Node child in children[parent.Id])
            {
                if (parentLevels > SceneFormat.MaxParentLevels)
                    throw new InvalidDataException(
                        $"{child.Mention}: it is past the limit of {SceneFormat.MaxParentLevels} levels of parents");
                parent.Add(child);
                if (child is SpriteNode { IsAmongGlyphs: true } glyph)
                    glyph.IsMadeByText = true;
                AddChildren(child, parentLevels + 1);
            }
        }
        AddChildren(root, 0);
        // A missing parent is reported first, because it also leaves the node's descendants out of the tree.
        var orphans = nodes.Where(each => each.Node.Parent == null).OrderBy(each => byId.ContainsKey(each.Parent ?? 0));
        if (orphans.FirstOrDefault() is ({ } orphan, long wanted))
            throw new InvalidDataException(byId.ContainsKey(wanted)
                ? $"{orphan.Mention}: it is in or under a loop of parents"
                : $"{orphan.Mention}: its parent {wanted} does not exist");
        foreach (var (node, _) in nodes)
            node.MapReferences(value => value is NodeId id && byId.TryGetValue(id.Id, out Node? found) ? found : value);
    }

    private static Node ReadNode(JsonKeys keys, AssetReader assets)
    {
        Node node = keys.Type<SceneNodeType>("node", type => type > SceneNodeType.Camera ? 2 : 1) switch
        {
            SceneNodeType.Group or null => new Node(),
            SceneNodeType.Sprite => ReadSprite(keys, assets),
            SceneNodeType.Model => new ModelNode { Asset = assets.ModelOf(keys) }.ReadModelKeys(keys),
            SceneNodeType.Camera => ReadCamera(keys),
            SceneNodeType.Path => new PathNode().ReadPathKeys(keys),
            SceneNodeType.Shape => GameDataReader.ReadShapeNode(keys),
            SceneNodeType.Text => assets.WithGlyphs(new TextNode().ReadTextKeys(keys)),
            SceneNodeType.Light => new LightNode().ReadLightKeys(keys),
        };
        foreach (var (name, value) in keys.UserProperties("properties"))
            node.Properties[name] = value;
        return node.ReadNodeKeys(keys);
    }

    private static SpriteNode ReadSprite(JsonKeys keys, AssetReader assets)
    {
        SpriteNode sprite = new SpriteNode { Asset = assets.ImageOf(keys) }.ReadSpriteKeys(keys);
        if (keys.Text("asset") is not { Length: > 0 } asset)
            return sprite;
        if (sprite.Frame.Length > 0 && sprite.Asset?.HasFrame(sprite.Frame) != true)
            keys.Warn($"the asset \"{asset}\" has no frame \"{sprite.Frame}\"");
        if (sprite.Clip.Length > 0 && sprite.Asset?.Clips.ContainsKey(sprite.Clip) != true)
            keys.Warn($"the asset \"{asset}\" has no clip \"{sprite.Clip}\"");
        return sprite;
    }

    private static CameraNode ReadCamera(JsonKeys keys)
    {
        CameraNode camera = new CameraNode().ReadCameraKeys(keys);
        if (camera is { Projection: CameraProjection.Perspective, Near: <= 0 })
            throw keys.Error("\"near\" must be above 0 on a perspective camera");
        return camera.Far > camera.Near ? camera : throw keys.Error("\"far\" must be greater than \"near\"");
    }
}
