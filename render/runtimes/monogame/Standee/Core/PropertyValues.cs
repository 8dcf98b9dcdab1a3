using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.Json;

namespace Standee;

/// <summary>A node of another level.</summary>
public sealed record LevelReference(string Level, long Id);

/// <summary>A reference within a scene, as the file has it. It stays one only where there is no such node.</summary>
internal sealed record NodeId(long Id);

/// <summary>
/// A reference whose two ends went to different levels. It reads as gone until they are in one again.
/// </summary>
internal sealed record PartedReference(Node? Target);

internal static class PropertyValues
{
    private const double MaxId = (1L << 53) - 1;

    /// <summary>A string, a double, a bool, a reference or an array of those. Null for anything else.</summary>
    public static object? Read(JsonElement json)
    {
        if (json.ValueKind != JsonValueKind.Array)
            return ReadItem(json);
        object?[] items = [.. json.EnumerateArray().Select(ReadItem)];
        return items.Contains(null) ? null : items;
    }

    /// <summary>A game's value as a property holds it, or null when none can.</summary>
    public static object? FromGame(object value)
    {
        if (value is string || value is not IEnumerable list)
            return ItemFromGame(value);
        object?[] items = [.. list.Cast<object?>().Select(ItemFromGame)];
        return items.Contains(null) ? null : items;
    }

    /// <summary>Replaces the value, or each item of a list.</summary>
    public static object? Map(object? value, Func<object?, object?> replace) =>
        value is IEnumerable<object?> items ? items.Select(replace).ToArray() : replace(value);

    private static object? ItemFromGame(object? value) => value switch
    {
        string or bool or Node or LevelReference => value,
        Rgba color => color.Hex,
        double or float or decimal or int or uint or long or ulong or short or ushort or byte or sbyte =>
            Convert.ToDouble(value, CultureInfo.InvariantCulture) is var number
                && double.IsFinite(number) ? number : null,
        _ => null,
    };

    private static object? ReadItem(JsonElement json) => json.ValueKind switch
    {
        JsonValueKind.String => json.GetString(),
        JsonValueKind.Number => json.GetDouble(),
        JsonValueKind.True or JsonValueKind.False => json.GetBoolean(),
        JsonValueKind.Object => ReadReference(json),
        _ => null,
    };

    private static object? ReadReference(JsonElement json)
    {
        string? level = json.TryGetProperty("level", out JsonElement name) ? ReadItem(name) as string : null;
        if (!json.TryGetProperty("node", out JsonElement node) || ReadItem(node) is not double id
            || id is < 1 or > MaxId || !double.IsInteger(id)
            || json.EnumerateObject().Count() != (level == null ? 1 : 2))
            return null;
        return level is { Length: > 0 } ? new LevelReference(level, (long)id) : new NodeId((long)id);
    }
}
