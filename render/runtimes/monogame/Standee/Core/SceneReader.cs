using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json;

namespace Standee;

internal static class SceneReader
{
    private const int Version = 1;
    private const int MostLevels = 256;
    private const long HighestId = (1L << 53) - 1;

    public static Scene Read(string path)
    {
        try
        {
            using var document = JsonDocument.Parse(File.ReadAllText(path));
            return ReadScene(new JsonKeys(document.RootElement, ""), Path.GetDirectoryName(Path.GetFullPath(path))!);
        }
        catch (JsonException error)
        {
            throw new InvalidDataException($"{path}:{error.LineNumber + 1}: {error.Message.Split(" LineNumber")[0]}",
                error);
        }
        catch (InvalidDataException error)
        {
            throw new InvalidDataException($"{path}: {error.Message}", error);
        }
    }

    private static Scene ReadScene(JsonKeys keys, string folder)
    {
        if (keys.Text("format") != "standee")
            throw keys.Error("this is not a Standee scene");
        if ((keys.Whole("version", 1, int.MaxValue) ?? throw keys.Lacks("version")) is > Version and var version)
            throw keys.Error($"the scene has version {version}, but this runtime reads up to version {Version}");

        var scene = new Scene { OrbitAround = keys.Object("orbit").Triple("around") ?? default };
        if (keys.Pair("resolution") is var (width, height))
            scene.Resolution = ((int)width, (int)height);
        var (light, usual) = (keys.Object("light"), scene.Light);
        scene.Light = new(light.Triple("direction") ?? usual.Direction, light.Color("color") ?? usual.Color,
            light.Color("ambient") ?? usual.Ambient);
        if (keys.Has("layers"))
            scene.Layers = [.. keys.Objects("layers").Select(layer =>
                new Layer((int)(layer.Whole("id", 0, 31) ?? throw layer.Lacks("id")), layer.Text("name") ?? "",
                    layer.Choice<LayerSort>("sort")))];
        if (!scene.Layers.Any(layer => layer.Id == 0))
            throw keys.Error("there is no layer 0");
        if (scene.Layers.DistinctBy(layer => layer.Id).Count() < scene.Layers.Count)
            throw keys.Error("two layers have the same id");
        var assets = new AssetReader(scene, folder, isBundle: keys.Has("exported"));
        foreach (JsonKeys asset in keys.Objects("assets"))
            assets.Read(asset);
        ReadNodes(keys.Objects("nodes"), scene, assets);
        return scene;
    }

    private static void ReadNodes(JsonKeys[] listed, Scene scene, AssetReader assets)
    {
        Dictionary<long, Node> byId = [];
        List<(Node Node, long? Parent)> nodes = [];
        foreach (JsonKeys unnamed in listed)
        {
            var identity = new Node
            {
                Id = unnamed.Whole("id", 1, HighestId) ?? throw unnamed.Lacks("id"),
                Name = unnamed.Text("name") ?? "",
            };
            JsonKeys keys = unnamed.Named(identity.Mention);
            Node node = (keys.Text("type") ?? throw keys.Lacks("type")) switch
            {
                "sprite" => ReadSprite(keys, assets.Find(keys, scene.Images)),
                "model" => new ModelNode
                {
                    Asset = assets.Find(keys, scene.Models),
                    Tint = keys.Color("tint") ?? Rgba.White,
                    Unlit = keys.Flag("unlit") ?? false,
                },
                "camera" => ReadCamera(keys),
                _ => identity,
            };
            (node.Id, node.Name) = (identity.Id, identity.Name);
            ReadCommon(keys, node);
            if (node.Layer != null && !scene.Layers.Any(layer => layer.Id == node.Layer))
                throw keys.Error($"its layer {node.Layer} does not exist");
            if (!byId.TryAdd(node.Id, node))
                throw keys.Error("its id is repeated");
            nodes.Add((node, keys.Whole("parent", 1, HighestId)));
        }

        var children = nodes.ToLookup(each => each.Parent ?? 0, each => each.Node);
        void Adopt(Node parent, int level)
        {
            foreach (Node child in children[parent.Id])
            {
                if (level > MostLevels)
                    throw new InvalidDataException($"{child.Mention}: it is past the limit of {MostLevels} levels");
                parent.Add(child);
                Adopt(child, level + 1);
            }
        }
        Adopt(scene, 1);
        var orphans = nodes.Where(each => each.Node.Parent == null).OrderBy(each => byId.ContainsKey(each.Parent ?? 0));
        if (orphans.FirstOrDefault() is ({ } orphan, long wanted))
            throw new InvalidDataException(byId.ContainsKey(wanted)
                ? $"{orphan.Mention}: it is in or under a loop of parents"
                : $"{orphan.Mention}: its parent {wanted} does not exist");
    }

    private static void ReadCommon(JsonKeys keys, Node node)
    {
        node.Position = keys.Triple("position") ?? node.Position;
        node.Rotation = keys.Triple("rotation") ?? node.Rotation;
        node.Scale = keys.Triple("scale") ?? node.Scale;
        node.Layer = keys.Whole("layer");
        node.Visible = keys.Flag("visible") ?? node.Visible;
        node.Order = keys.Whole("order") ?? node.Order;
        node.SortOffset = keys.Number("sortOffset") ?? node.SortOffset;
        node.SortGroup = keys.Flag("sortGroup") ?? node.SortGroup;
        node.Anchor = keys.Pair("anchor") ?? node.Anchor;
        foreach (var (name, value) in keys.Object("properties").PlainMembers())
            node.Properties[name] = value;
    }

    private static SpriteNode ReadSprite(JsonKeys keys, ImageAsset? asset)
    {
        var sprite = new SpriteNode { Asset = asset, Size = keys.Pair("size"), Pivot = keys.Pair("pivot") };
        sprite.Frame = keys.Text("frame") ?? sprite.Frame;
        sprite.Clip = keys.Text("clip") ?? sprite.Clip;
        sprite.Offset = keys.Pair("offset") ?? sprite.Offset;
        sprite.FlipX = keys.Flag("flipX") ?? sprite.FlipX;
        sprite.FlipY = keys.Flag("flipY") ?? sprite.FlipY;
        sprite.Fill = keys.Number("fill") ?? sprite.Fill;
        sprite.Repeat = keys.Pair("repeat") ?? sprite.Repeat;
        sprite.Tint = keys.Color("tint") ?? sprite.Tint;
        sprite.Blend = keys.Choice<SpriteBlend>("blend");
        sprite.AlphaCutoff = keys.Number("alphaCutoff") ?? sprite.AlphaCutoff;
        sprite.Facing = keys.Choice<Facing>("facing");
        sprite.Tilt = keys.Number("tilt") ?? sprite.Tilt;
        sprite.Roll = keys.Number("roll") ?? sprite.Roll;
        sprite.ConstantSize = keys.Flag("constantSize") ?? sprite.ConstantSize;
        sprite.UprightDepth = keys.Flag("uprightDepth") ?? sprite.UprightDepth;
        sprite.OnTop = keys.Flag("onTop") ?? sprite.OnTop;
        sprite.SortPoint = keys.Choice<SortPoint>("sortPoint");
        sprite.Heel = keys.Number("heel") ?? sprite.Heel;
        return sprite;
    }

    private static CameraNode ReadCamera(JsonKeys keys)
    {
        var camera = new CameraNode
        {
            Projection = keys.Choice<CameraProjection>("projection"),
            Sizing = keys.Choice<CameraSizing>("sizing"),
            Clear = keys.Choice<CameraClear>("clear"),
        };
        camera.Fov = keys.Number("fov") ?? camera.Fov;
        camera.Near = keys.Number("near") ?? camera.Near;
        camera.Far = keys.Number("far") ?? camera.Far;
        camera.Height = keys.Number("height") ?? camera.Height;
        camera.UnitsPerPixel = keys.Number("unitsPerPixel") ?? camera.UnitsPerPixel;
        camera.CullingMask =
            unchecked((uint)(keys.Whole("cullingMask", int.MinValue, uint.MaxValue) ?? camera.CullingMask));
        camera.Priority = keys.Whole("priority") ?? camera.Priority;
        camera.Background = keys.Color("background") ?? camera.Background;
        if (keys.Numbers("viewport", 4) is [var x, var y, var width, var height])
            camera.Viewport = (x, y, width, height);
        if (camera is { Projection: CameraProjection.Perspective, Near: <= 0 })
            throw keys.Error("\"near\" must be above 0 on a perspective camera");
        return camera.Far > camera.Near ? camera : throw keys.Error("\"far\" must be greater than \"near\"");
    }
}
