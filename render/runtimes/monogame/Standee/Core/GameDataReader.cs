using System.Collections.Generic;
using System.Linq;

namespace Standee;

/// <summary>Reads the classes, the shapes and the player of a version 2 scene.</summary>
internal static class GameDataReader
{
    /// <summary>Checks the classes, of which a game needs only the defaults.</summary>
    public static Dictionary<string, Dictionary<string, object>> ReadClasses(JsonKeys scene)
    {
        Dictionary<string, Dictionary<string, object>> classes = [];
        foreach (JsonKeys keys in scene.Objects("classes"))
        {
            string className = new ClassKeys().Read(keys).Name;
            if (!classes.TryAdd(className, []))
                throw keys.Error($"the class name \"{className}\" is repeated");
            HashSet<string> fieldNames = [];
            foreach (JsonKeys field in keys.Objects("fields"))
            {
                string name = new FieldKeys().Read(field).Name;
                if (!fieldNames.Add(name))
                    throw field.Error($"the field name \"{name}\" is repeated");
                if (field.UserValue("default") is { } value)
                    classes[className][name] = value;
            }
        }
        return classes;
    }

    public static PlayerSettings? ReadPlayer(JsonKeys keys, Scene scene)
    {
        if (!keys.Has("player"))
            return null;
        PlayerKeys player = new PlayerKeys().Read(keys.Object("player"));
        if (scene.Find(player.Node) is not { } node)
            return null;
        var body = new WalkingBody { Radius = player.Radius, Step = player.Step, Height = player.Height, Node = node };
        return new(node, body, player.Speed, player.WalkClip, player.CameraMin, player.CameraMax);
    }

    /// <summary>For a file of version 1, which does not say: the world camera is orthographic, and looks along −Z.</summary>
    public static bool LooksTopDown(Scene scene)
    {
        CameraNode? camera = Stage.VisibleCameras(scene)
            .Where(each => each.Projection != CameraProjection.Orthographic || each.Clear == CameraClear.Color)
            .MinBy(each => each.Priority);
        return camera?.Projection == CameraProjection.Orthographic && Placement.Of(camera).Basis.Z == new Vec3(0, 0, 1);
    }

    public static ShapeNode ReadShapeNode(JsonKeys keys)
    {
        ShapeNode shape = new ShapeNode().ReadShapeKeys(keys);
        WarnOfOpenPolygon(keys, shape.Form, shape.Points);
        return HeightField.ParseCells(shape.Cells) != null ? shape
            : throw keys.Error("\"cells\" must be the heights of up to 16 × 16 cells");
    }

    /// <summary>The "shape" of an asset or a frame.</summary>
    public static AssetShapeKeys? ReadAssetShape(JsonKeys owner)
    {
        if (!owner.Since(2).Has("shape"))
            return null;
        AssetShapeKeys shape = new AssetShapeKeys().Read(owner.Object("shape"));
        WarnOfOpenPolygon(owner, shape.Form, shape.Points);
        return shape;
    }

    private static void WarnOfOpenPolygon(JsonKeys keys, ShapeForm form, IReadOnlyList<Vec2> points)
    {
        if (form == ShapeForm.Polygon && points.Count < 3)
            keys.Warn("a polygon needs at least 3 \"points\" to enclose anything");
    }
}
