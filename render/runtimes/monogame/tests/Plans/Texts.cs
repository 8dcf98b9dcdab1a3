using System;
using System.IO;
using System.Linq;
using System.Text.Json;
using Standee;

namespace Tests;

/// <summary>Runs the cases that lie beside the conformance set's scene of texts.</summary>
internal static class Texts
{
    public static object Change(string path)
    {
        using var cases = JsonDocument.Parse(File.ReadAllText(Path.Join(Path.GetDirectoryName(path), "cases.json")));
        return cases.RootElement.GetProperty("cases").EnumerateArray().Select(each => Run(path, each)).ToList();
    }

    private static object Run(string path, JsonElement each)
    {
        Scene scene = Scene.Load(path);
        TextNode text = scene.Find<TextNode>(each.GetProperty("node").GetString()!)!;
        foreach (JsonProperty key in each.GetProperty("set").EnumerateObject())
        {
            var property = typeof(TextNode).GetProperty(char.ToUpperInvariant(key.Name[0]) + key.Name[1..])!;
            property.SetValue(text, ValueOf(key.Value, property.PropertyType));
        }
        var glyphs = text.Children[0].Children.Cast<SpriteNode>().Select(sprite => new
        {
            frame = sprite.Frame,
            size = new[] { sprite.Size!.Value.X, sprite.Size.Value.Y },
            pivot = new[] { sprite.Pivot!.Value.X, sprite.Pivot.Value.Y },
            tint = $"#{sprite.Tint.R:x2}{sprite.Tint.G:x2}{sprite.Tint.B:x2}",
        });
        return new { glyphs, warnings = scene.Warnings };
    }

    private static object? ValueOf(JsonElement json, Type type)
    {
        if (type == typeof(Rgba) && Convert.FromHexString(json.GetString()![1..]) is [var red, var green, var blue])
            return new Rgba(red, green, blue);
        return type.IsEnum ? Enum.Parse(type, json.GetString()!, ignoreCase: true) : json.Deserialize(type);
    }
}
