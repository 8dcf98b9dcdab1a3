using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json;
using Standee;

namespace Tests;

/// <summary>Answers the steps of resources/conformance/reload.json, whose README describes them.</summary>
internal sealed class ReloadSteps(string path)
{
    private readonly Scene scene = Scene.Load(path);
    private readonly Dictionary<string, Node> handles = [];

    public object? Answer(JsonElement json)
    {
        foreach (Node each in scene.Descendants())
            handles.TryAdd(each.Name, each);
        var step = new JsonKeys(json, "a step");
        Node node = Handle(step.Text("node"));
        return step.Text("do") switch
        {
            "reload" => Reload(json, step),
            "tree" => scene.Descendants().Select(GameSteps.PathOf).ToList(),
            "get" => KeyOf(node, step.Text("key")),
            "exists" => node.Root == scene,
            "worldPosition" => GameSteps.Numbers(node.WorldPosition),
            "field" => GameSteps.FieldAnswer(node.Field(step.Text("name")!)),
            "sun" => new { color = scene.Light.Color.Hex, ambient = scene.Light.Ambient.Hex },
            "groundHeightAt" => new GameSteps(scene).Answer(json),
            _ => Edit(step, node),
        };
    }

    private Node Handle(string? name) => name == null ? scene : handles[name];

    private object? KeyOf(Node node, string? key) => key switch
    {
        "name" => node.Name,
        "type" => JsonNamingPolicy.CamelCase.ConvertName($"{node.TypeInFile}"),
        "position" => GameSteps.Numbers(node.Position),
        "visible" => node.Visible,
        "order" => node.Order,
        "layer" => scene.Layers.Single(layer => layer.Id == node.Layer).Id,
        "tint" => ((SpriteNode)node).Tint.Hex,
        _ => scene.Images.Single(image => image.Value == ((SpriteNode)node).Asset).Key,
    };

    /// <summary>Says whether it failed. A spawned node has no id here, so "ids" needs nothing.</summary>
    private bool Reload(JsonElement json, JsonKeys step)
    {
        if (step.Has("missing"))
            File.Delete(path);
        else
            File.WriteAllText(path, step.Text("text") ?? json.GetProperty("scene").GetRawText());
        try
        {
            scene.Reload();
            return false;
        }
        catch (InvalidDataException)
        {
            return true;
        }
    }

    private object? Edit(JsonKeys step, Node node)
    {
        switch (step.Text("do"))
        {
            case "set":
                node.Position = step.Triple("position")!.Value;
                break;
            case "setProperty":
                node.SetProperty(step.Text("name")!, step.UserValue("value"));
                break;
            case "spawn":
                Node spawned = step.Text("type") == "sprite" ? new SpriteNode() : new Node();
                (spawned.Name, spawned.Position) = (step.Text("name")!, step.Triple("position") ?? default);
                Handle(step.Text("parent")).Add(spawned);
                break;
            case "reparent":
                node.Reparent(Handle(step.Text("parent")), step.Flag("keepWorld") ?? true);
                break;
            case "setSun":
                scene.Light = scene.Light with { Color = step.Color("color")!.Value };
                break;
            default:
                return new GameSteps(scene).Edit(step, node);
        }
        return null;
    }
}
