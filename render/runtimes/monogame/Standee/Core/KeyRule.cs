using System;
using System.Linq;
using System.Text.Json;
using System.Text.RegularExpressions;

namespace Standee;

internal enum KeyKind { Flag, Number, Integer, Color, Text }

/// <summary>
/// What a scene file allows for one key. Count is the number of numbers, each from Min to Max; with Open, those two
/// themselves are not allowed. With IsList, those describe each item. Before the version Since, it is an unknown key.
/// </summary>
internal sealed partial record KeyRule(string Key, KeyKind Kind, int Count = 0, double Min = 0, double Max = 0,
    bool Open = false, string[]? Choices = null, bool IsList = false, int Since = 1, bool Required = false)
{
    /// <summary>Says what the value should have been, or returns null when it is allowed.</summary>
    public string? Violation(JsonElement value)
    {
        if (!IsList)
            return ItemViolation(value);
        if (value.ValueKind != JsonValueKind.Array)
            return "a list";
        string? wanted = value.EnumerateArray().Select(ItemViolation).FirstOrDefault(each => each != null);
        return wanted == null ? null : $"a list in which each item is {wanted}";
    }

    private string? ItemViolation(JsonElement value) => Kind switch
    {
        KeyKind.Flag => value.ValueKind is JsonValueKind.True or JsonValueKind.False ? null : "true or false",
        KeyKind.Text => value.ValueKind == JsonValueKind.String ? null : "a string",
        KeyKind.Color => value.ValueKind == JsonValueKind.String && HexColor().IsMatch(value.GetString()!)
            ? null : "a colour, #rrggbb or #rrggbbaa",
        _ => NumberViolation(value),
    };

    private string? NumberViolation(JsonElement value)
    {
        JsonElement[] items =
            Count > 1 && value.ValueKind == JsonValueKind.Array ? [.. value.EnumerateArray()] : [value];
        if (items.Length != Count || items.Any(item => item.ValueKind != JsonValueKind.Number))
            return Count == 1 ? "a number" : $"a list of {Count} numbers";
        foreach (double number in items.Select(item => item.GetDouble()))
        {
            if (Open ? number <= Min || number >= Max : number < Min || number > Max)
                return FormattableString.Invariant(
                    $"{(Open ? "above" : "from")} {Min} {(Open ? "and below" : "to")} {Max}");
            if (Kind == KeyKind.Integer && !double.IsInteger(number))
                return "a whole number";
        }
        return null;
    }

    [GeneratedRegex(@"\A#([0-9a-fA-F]{2}){3,4}\z")]
    public static partial Regex HexColor();
}
