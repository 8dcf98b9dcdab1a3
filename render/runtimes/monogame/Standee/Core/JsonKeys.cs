using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json;
using System.Text.RegularExpressions;

namespace Standee;

/// <summary>
/// The keys of a JSON object. Each getter gives null for an absent key, and throws for one of a wrong type.
/// </summary>
internal readonly partial struct JsonKeys(JsonElement json, string place)
{
    public JsonKeys Named(string newPlace) => new(json, newPlace);

    public InvalidDataException Error(string cause) => new(place.Length > 0 ? $"{place}: {cause}" : cause);

    public InvalidDataException Lacks(string key) => Error($"it needs \"{key}\"");

    public bool Has(string key) => json.ValueKind == JsonValueKind.Object && json.TryGetProperty(key, out _);

    public string? Text(string key) => Get(key, "a string", IsText)?.GetString();

    public bool? Flag(string key) => Get(key, "true or false", IsFlag)?.GetBoolean();

    public double? Number(string key) => Get(key, "a number", IsNumber)?.GetDouble();

    public long? Whole(string key, long least, long most) => (long?)Get(key, $"a whole number from {least} to {most}",
        value => IsNumber(value) && value.GetDouble() is var number && double.IsInteger(number) && number >= least
            && number <= most)?.GetDouble();

    public int? Whole(string key) => (int?)Whole(key, int.MinValue, int.MaxValue);

    public double[]? Numbers(string key, int? count = null) =>
        Get(key, $"a list of {count} numbers",
            value => IsList(value, IsNumber) && value.GetArrayLength() == (count ?? value.GetArrayLength()))
            ?.EnumerateArray().Select(number => number.GetDouble()).ToArray();

    public Vec2? Pair(string key) => Numbers(key, 2) is [var x, var y] ? new(x, y) : null;

    public Vec3? Triple(string key) => Numbers(key, 3) is [var x, var y, var z] ? new(x, y, z) : null;

    public Rgba? Color(string key)
    {
        string? hex = Get(key, "#rrggbb or #rrggbbaa",
            value => IsText(value) && HexColor().IsMatch(value.GetString()!))?.GetString();
        return hex != null && Convert.FromHexString(hex[1..] + "ff") is [var r, var g, var b, var a, ..]
            ? new(r, g, b, a) : null;
    }

    /// <summary>An absent or unknown choice acts as the first.</summary>
    public T Choice<T>(string key) where T : struct, Enum
    {
        string? word = Text(key);
        return word == null ? default : Enum.GetValues<T>()
            .FirstOrDefault(choice => JsonNamingPolicy.CamelCase.ConvertName(choice.ToString()) == word);
    }

    /// <summary>An absent object has no keys.</summary>
    public JsonKeys Object(string key) =>
        new(Get(key, "an object", IsObject) ?? default, place.Length > 0 ? place : key);

    public JsonKeys[] Objects(string key)
    {
        string lead = place.Length > 0 ? place + ", " : "";
        var items = Get(key, "a list of objects", value => IsList(value, IsObject))?.EnumerateArray();
        return items?.Select((item, index) => new JsonKeys(item, $"{lead}{key}[{index}]")).ToArray() ?? [];
    }

    public string[][] TextLists(string key) =>
        Get(key, "a list of lists of strings",
            value => IsList(value, list => IsList(list, IsText)))?.Deserialize<string[][]>() ?? [];

    /// <summary>Those members that are strings, numbers or booleans.</summary>
    public IEnumerable<(string Name, object Value)> PlainMembers()
    {
        if (!IsObject(json))
            yield break;
        foreach (JsonProperty member in json.EnumerateObject())
            if (member.Value is var value && (IsText(value) || IsNumber(value) || IsFlag(value)))
                yield return (member.Name,
                    IsText(value) ? value.GetString()! : IsNumber(value) ? value.GetDouble() : value.GetBoolean());
    }

    private JsonElement? Get(string key, string kind, Func<JsonElement, bool> fits)
    {
        if (!IsObject(json) || !json.TryGetProperty(key, out JsonElement value))
            return null;
        return fits(value) ? value : throw Error($"\"{key}\" must be {kind}");
    }

    private static bool IsText(JsonElement value) => value.ValueKind == JsonValueKind.String;
    private static bool IsNumber(JsonElement value) => value.ValueKind == JsonValueKind.Number;
    private static bool IsFlag(JsonElement value) => value.ValueKind is JsonValueKind.True or JsonValueKind.False;
    private static bool IsObject(JsonElement value) => value.ValueKind == JsonValueKind.Object;
    private static bool IsList(JsonElement value, Func<JsonElement, bool> fits) =>
        value.ValueKind == JsonValueKind.Array && value.EnumerateArray().All(fits);

    [GeneratedRegex(@"\A#([0-9a-fA-F]{2}){3,4}\z")]
    private static partial Regex HexColor();
}
