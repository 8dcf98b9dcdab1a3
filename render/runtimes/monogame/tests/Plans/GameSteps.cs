using System.Collections.Generic;
using System.Linq;
using System.Text.Json;
using Standee;

namespace Tests;

/// <summary>Answers the steps of resources/conformance/game, whose README describes them.</summary>
internal sealed class GameSteps(Scene scene)
{
    public object? Answer(JsonElement json)
    {
        var step = new JsonKeys(json, "a step");
        Node node = NodeAt(step.Text("node")) ?? scene;
        string name = step.Text("name") ?? "";
        return step.Text("do") switch
        {
            "nodesOfClass" => scene.NodesOfClass(name).Select(PathOf).ToList(),
            "field" => FieldAnswer(node.Field(name)),
            "typedFields" => TypedFields(node),
            "path" => new { closed = ((PathNode)node).Closed, points = ((PathNode)node).WorldPoints.Select(Numbers) },
            "shape" => node.Shape is { } shape ? ShapeAnswer(shape) : null,
            "player" => scene.Player is { } player ? PlayerAnswer(player) : null,
            "topDown" => scene.TopDown,
            "move" => MoveAnswer(scene.Move(step.Triple("from")!.Value, step.Triple("delta")!.Value, BodyOf(step))),
            "groundHeightAt" => scene.GroundHeightAt(step.Pair("at")!.Value.X, step.Pair("at")!.Value.Y,
                step.Number("ceiling") ?? double.PositiveInfinity),
            "triggersAt" => scene.TriggersAt(step.Triple("at")!.Value, BodyOf(step)).Select(PathOf).ToList(),
            "walk" => Walk(step),
            _ => Edit(step, node),
        };
    }

    public static double[] Numbers(Vec3 point) => [point.X, point.Y, point.Z];

    public static string? PathOf(Node? node) =>
        node == null ? null : string.Join('/', node.Lineage().SkipLast(1).Reverse().Select(each => each.Name));

    public static object? FieldAnswer(object? value) => value switch
    {
        Node node => new { node = PathOf(node) },
        LevelReference reference => new { level = reference.Level, id = reference.Id },
        IReadOnlyList<object?> items => items.Select(FieldAnswer).ToList(),
        _ => value,
    };

    /// <summary>Not a step of the conformance set. It is for the door of its fields.standee.</summary>
    private static object TypedFields(Node door) => new
    {
        uses = door.Field<int>("uses"),
        green = door.Field<Rgba>("glow").G,
        unset = door.Field<int?>("unset"),
        codes = door.FieldList<long>("codes"),
        lever = PathOf(door.Field<Node>("lever")),
        written = door.PropertiesAs<JsonElement>(),
    };

    private static object ShapeAnswer(PlacedShape shape) => new
    {
        form = JsonNamingPolicy.CamelCase.ConvertName($"{shape.Form}"),
        role = JsonNamingPolicy.CamelCase.ConvertName($"{shape.Role}"),
        climbable = shape.Climbable,
        size = Numbers(shape.Size),
        points = shape.Points.Select(point => new[] { point.X, point.Y }),
        origin = Numbers(shape.Origin),
        axes = shape.Axes.Select(Numbers),
    };

    private static object PlayerAnswer(PlayerSettings player) => new
    {
        node = PathOf(player.Node),
        radius = player.Body.Radius,
        step = player.Body.Step,
        height = player.Body.Height,
        speed = player.Speed,
        walkClip = player.WalkClip,
        cameraMin = player.CameraMin is { } least ? Numbers(least) : null,
        cameraMax = player.CameraMax is { } greatest ? Numbers(greatest) : null,
    };

    private static object MoveAnswer(MoveResult moved) =>
        new { position = Numbers(moved.Position), blockedBy = PathOf(moved.BlockedBy) };

    private Node? NodeAt(string? path) => path == null ? null : scene.Descendants().First(node => PathOf(node) == path);

    private WalkingBody? BodyOf(JsonKeys step)
    {
        JsonKeys keys = step.Object("body");
        var body = new WalkingBody { Node = NodeAt(keys.Text("node")) };
        return !step.Has("body") ? null : body with
        {
            Radius = keys.Number("radius") ?? body.Radius,
            Step = keys.Number("step") ?? body.Step,
            Height = keys.Number("height") ?? body.Height,
        };
    }

    private object Walk(JsonKeys step)
    {
        Node player = scene.Player!.Node;
        for (int frame = 0; frame < step.Whole("frames"); frame++)
            player.Position = scene.Move(player.WorldPosition, step.Triple("delta")!.Value).Position;
        return new { position = Numbers(player.Position), triggers = scene.TriggersAt(player.Position).Select(PathOf) };
    }

    public object? Edit(JsonKeys step, Node node)
    {
        switch (step.Text("do"))
        {
            case "set":
                node.Position = step.Triple("position") ?? node.Position;
                node.Rotation = step.Triple("rotation") ?? node.Rotation;
                node.Visible = step.Flag("visible") ?? node.Visible;
                break;
            case "remove":
                node.Remove();
                break;
            case "clone":
                Node copy = node.Clone();
                copy.Name = step.Text("as")!;
                node.Parent!.Add(copy);
                break;
            case "spawnPrefab":
                scene.SpawnPrefab(step.Text("name")!).Name = step.Text("as")!;
                break;
            default:
                throw step.Error("it is of no known kind");
        }
        return null;
    }
}
