using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.Json;

namespace Standee;

// A node's fields, its place in the world and its shape.
public partial class Node
{
    /// <summary>Its origin in the world. Anchors are left out, since they depend on a frame's size.</summary>
    public Vec3 WorldPosition => Placement.Of(this).Origin;

    /// <summary>
    /// Around the sprites and models that it and its visible descendants draw, or null when they draw none. A billboard
    /// counts as the first camera that draws its layer saw it in the last plan.
    /// </summary>
    public WorldBounds? Bounds => WorldBounds.Of(this);

    /// <summary>Its own shape, or the one that its image or model gives it.</summary>
    public PlacedShape? Shape => PlacedShape.Of(this);

    /// <summary>
    /// One of its properties, or else the default of that field of its class: a string, a double, a bool, a
    /// <see cref="Node"/>, a <see cref="LevelReference"/> or a list of those. A node that is gone is given as null.
    /// </summary>
    public object? Field(string name)
    {
        var scene = Root as Scene;
        object? written = Properties.GetValueOrDefault(name)
            ?? scene?.Classes.GetValueOrDefault(Class)?.GetValueOrDefault(name);
        return PropertyValues.Map(written, value => value switch
        {
            NodeId id => scene?.Find(id.Id),
            PartedReference { Target: var target } => target?.Root == Root ? target : null,
            Node target when target.Root is not Scene && target.Root != Root => null,
            _ => value,
        });
    }

    /// <summary>The same as a type, which may also be int, long or <see cref="Rgba"/>. Unset, it is the type's default.</summary>
    /// <exception cref="InvalidCastException">The value is of another type.</exception>
    public T? Field<T>(string name) => Typed<T>(name, Field(name));

    /// <summary>The same for a list. Unset, it is empty.</summary>
    /// <exception cref="InvalidCastException">The value is no list, or an item is of another type.</exception>
    public IReadOnlyList<T?> FieldList<T>(string name) =>
        [.. (Field<object?[]>(name) ?? []).Select(item => Typed<T>(name, item))];

    /// <summary>
    /// Its properties as the class that the export declares for it. A reference there is an id, which is 0 for a node
    /// that the game has made.
    /// </summary>
    /// <exception cref="JsonException">They do not fit that class.</exception>
    public T PropertiesAs<T>()
    {
        object? AsWritten(object? value) => value switch
        {
            Node target => new { node = target.Id },
            NodeId id => new { node = id.Id },
            PartedReference parted => new { node = parted.Target?.Root == Root ? parted.Target.Id : 0 },
            LevelReference reference => new { node = reference.Id, level = reference.Level },
            _ => value,
        };
        var written = Properties.ToDictionary(each => each.Key, each => PropertyValues.Map(each.Value, AsWritten));
        return JsonSerializer.SerializeToElement(written).Deserialize<T>()!;
    }

    /// <summary>
    /// Changes one property, or with null removes it. It takes a string, a number, a bool, an <see cref="Rgba"/>, a
    /// <see cref="Node"/>, a <see cref="LevelReference"/> or a list of those.
    /// </summary>
    /// <exception cref="ArgumentException">The value is none of those.</exception>
    public void SetProperty(string name, object? value)
    {
        if (value == null)
            Properties.Remove(name);
        else
            Properties[name] = PropertyValues.FromGame(value)
                ?? throw new ArgumentException(
                    $"{Mention}: the property \"{name}\" cannot hold this {value.GetType().Name}");
    }

    /// <summary>Replaces the value of each property, or each item of it.</summary>
    internal void MapReferences(Func<object?, object?> replace)
    {
        if (Properties.Count == 0)
            return;
        foreach (var (name, value) in Properties.Where(each => each.Value is not (string or double or bool)).ToList())
            Properties[name] = PropertyValues.Map(value, replace)!;
    }

    private T? Typed<T>(string name, object? value)
    {
        Type wanted = Nullable.GetUnderlyingType(typeof(T)) ?? typeof(T);
        return value switch
        {
            null => default,
            T typed => typed,
            not double when PropertyValues.FromGame(value) is double number => Typed<T>(name, number),
            double number when wanted == typeof(int) && number == (int)number => (T)(object)(int)number,
            double number when wanted == typeof(long) && number == (long)number => (T)(object)(long)number,
            string hex when wanted == typeof(Rgba) && KeyRule.HexColor().IsMatch(hex) => (T)(object)Rgba.FromHex(hex),
            _ => throw new InvalidCastException($"{Mention}: the field \"{name}\" is not of the type {wanted.Name}"),
        };
    }
}
