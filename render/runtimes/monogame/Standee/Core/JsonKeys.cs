using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json;

namespace Standee;

/// <summary>
/// The keys of a JSON object. Each getter returns null for an absent key, and throws for a value of the wrong type.
/// <c>place</c> names the object in errors and warnings, and <c>version</c> is that of its file.
/// </summary>
internal readonly struct JsonKeys(JsonElement json, string place, List<string>? warnings = null,
    int version = SceneFormat.Version)
{
    public JsonKeys Named(string newPlace) => new(json, newPlace, warnings, version);

    /// <summary>For the keys that a version introduced. In an older file it has none.</summary>
    public JsonKeys Since(int needed) => new(version >= needed ? json : default, place, warnings, version);

    public InvalidDataException Error(string cause) => new(WithPlace(cause));

    public void Warn(string cause) => warnings?.Add(WithPlace(cause));

    /// <summary>Throws at the first key that breaks its rule, and warns of each unknown choice.</summary>
    public void Check(KeyRule[] rules)
    {
        foreach (KeyRule rule in rules)
        {
            if (rule.Since > version)
                continue;
            if (!IsObject(json) || !json.TryGetProperty(rule.Key, out JsonElement value))
            {
                if (rule.Required)
                    throw Missing(rule.Key);
            }
            else if (rule.Violation(value) is { } wanted)
                throw Error($"\"{rule.Key}\" must be {wanted}, not {value.GetRawText()}");
            else if (rule.Choices?.Contains(value.GetString()) == false)
                Warn($"\"{value.GetString()}\" is not a known \"{rule.Key}\"");
        }
    }

    public InvalidDataException Missing(string key) => Error($"the key \"{key}\" is missing");

    public bool Has(string key) => json.ValueKind == JsonValueKind.Object && json.TryGetProperty(key, out _);

    public string? Text(string key) => Get(key, "a string", IsText)?.GetString();

    public bool? Flag(string key) => Get(key, "true or false", IsFlag)?.GetBoolean();

    public double? Number(string key) => Get(key, "a number", IsNumber)?.GetDouble();

    public long? Whole(string key, long least, long most) => (long?)Get(key, $"a whole number from {least} to {most}",
        value => IsNumber(value) && value.GetDouble() is var number && double.IsInteger(number) && number >= least
            && number <= most)?.GetDouble();

    public int? Whole(string key) => (int?)Whole(key, int.MinValue, int.MaxValue);

    public long? Id(string key) => (long?)Number(key);

    /// <summary>A negative mask is read as its 32 bits.</summary>
    public uint? Mask(string key) => unchecked((uint?)(long?)Number(key));

    public double[]? Numbers(string key, int? count = null) =>
        Get(key, count == null ? "a list of numbers" : $"a list of {count} numbers",
            value => IsList(value, IsNumber) && value.GetArrayLength() == (count ?? value.GetArrayLength()))
            ?.EnumerateArray().Select(number => number.GetDouble()).ToArray();

    public Vec2? Pair(string key) => Numbers(key, 2) is [var x, var y] ? new(x, y) : null;

    public Vec3? Triple(string key) => Numbers(key, 3) is [var x, var y, var z] ? new(x, y, z) : null;

    public (int, int)? WholePair(string key) => Numbers(key, 2) is [var x, var y] ? ((int)x, (int)y) : null;

    public (double, double, double, double)? Rectangle(string key) =>
        Numbers(key, 4) is [var x, var y, var width, var height] ? (x, y, width, height) : null;

    public Area? WholeRectangle(string key) =>
        Rectangle(key) is var (x, y, width, height) ? new((int)x, (int)y, (int)width, (int)height) : null;

    /// <summary>Call <see cref="Check"/> first: this does not test the digits.</summary>
    public Rgba? Color(string key) => Text(key) is { } hex ? Rgba.FromHex(hex) : null;

    /// <summary>Null for an unknown choice, too.</summary>
    public T? Choice<T>(string key) where T : struct, Enum => Text(key) is { } word
        ? Enum.GetValues<T>().Cast<T?>()
            .FirstOrDefault(choice => JsonNamingPolicy.CamelCase.ConvertName($"{choice}") == word)
        : null;

    /// <summary>Reads the required key "type". An unknown type warns, and gives null.</summary>
    public T? Type<T>(string ofWhat, Func<T, int>? since = null) where T : struct, Enum
    {
        string word = Text("type") ?? throw Missing("type");
        T? type = Choice<T>("type");
        if (type is { } known && (since?.Invoke(known) ?? 1) <= version)
            return known;
        Warn($"\"{word}\" is not a known type of {ofWhat}");
        return null;
    }

    /// <summary>An absent object has no keys.</summary>
    public JsonKeys Object(string key) =>
        new(Get(key, "an object", IsObject) ?? default, place.Length > 0 ? place : key, warnings, version);

    public JsonKeys[] Objects(string key)
    {
        string lead = place.Length > 0 ? place + ", " : "";
        var items = Get(key, "a list of objects", value => IsList(value, IsObject))?.EnumerateArray();
        var (shared, inVersion) = (warnings, version);
        return items?.Select((item, index) => new JsonKeys(item, $"{lead}{key}[{index}]", shared, inVersion)).ToArray()
            ?? [];
    }

    public string[]? Texts(string key) =>
        Get(key, "a list of strings", value => IsList(value, IsText))?.Deserialize<string[]>();

    public string[][]? TextLists(string key) =>
        Get(key, "a list of lists of strings",
            value => IsList(value, list => IsList(list, IsText)))?.Deserialize<string[][]>();

    public Vec2[]? Pairs(string key) => NumberLists(key)?.Select(pair => new Vec2(pair[0], pair[1])).ToArray();

    public Vec3[]? Triples(string key) =>
        NumberLists(key)?.Select(triple => new Vec3(triple[0], triple[1], triple[2])).ToArray();

    /// <summary>The user's properties. A reference within the scene is given as a NodeId.</summary>
    public IEnumerable<(string Name, object Value)> UserProperties(string key)
    {
        bool isPlain = version < 2;
        string kind = "an object of strings, numbers and booleans"
            + (isPlain ? "" : ", references to nodes, and lists of those");
        bool Fits(JsonProperty member) =>
            PropertyValues.Read(member.Value) is { } value && (!isPlain || value is string or double or bool);
        return Get(key, kind, value => IsObject(value) && value.EnumerateObject().All(Fits))
            ?.EnumerateObject().Select(member => (member.Name, PropertyValues.Read(member.Value)!)) ?? [];
    }

    /// <summary>Null, too, for what a property cannot hold.</summary>
    public object? UserValue(string key) => Get(key, "", _ => true) is { } value ? PropertyValues.Read(value) : null;

    /// <summary>
    /// The items of "terrainShapes" that are shapes. Outside a bundle it is an unknown key, which may hold anything.
    /// </summary>
    public IEnumerable<JsonKeys> TerrainShapes()
    {
        if (Get("terrainShapes", "", _ => true) is not { ValueKind: JsonValueKind.Array } list)
            return [];
        List<string>? shared = warnings;
        return list.EnumerateArray()
            .Where(item => IsObject(item) && item.TryGetProperty("type", out JsonElement type) && IsText(type)
                && type.ValueEquals("shape"))
            .Select(item => new JsonKeys(item, "terrainShapes", shared));
    }

    private double[][]? NumberLists(string key) =>
        Get(key, "a list of lists of numbers",
            value => IsList(value, list => IsList(list, IsNumber)))?.Deserialize<double[][]>();

    private string WithPlace(string cause) => place.Length > 0 ? $"{place}: {cause}" : cause;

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
}
