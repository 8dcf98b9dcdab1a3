using System;
using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace Standee;

/// <summary>Three-way merges of values: what the game has not changed takes the file's new value.</summary>
internal static class KeyMerge
{
    private static readonly ConcurrentDictionary<Type, PropertyInfo[]> KeysByType = [];

    public static T Merged<T>(T before, T now, T running) => AreSame(running, before) ? now : running;

    /// <summary>An entry that is missing counts as a value like any other.</summary>
    public static void MergeEntries<T>(Dictionary<string, T> before, Dictionary<string, T> now,
        Dictionary<string, T> running) where T : class
    {
        foreach (string name in before.Keys.Union(now.Keys))
            if (Merged(before.GetValueOrDefault(name), now.GetValueOrDefault(name), running.GetValueOrDefault(name))
                is { } value)
                running[name] = value;
            else
                running.Remove(name);
    }

    /// <summary>The nodes are of one type.</summary>
    public static void MergeNode(Node before, Node now, Node running)
    {
        foreach (PropertyInfo key in KeysOf(running))
        {
            var (old, fresh) = (key.GetValue(before), key.GetValue(now));
            if (!AreSame(old, fresh) && AreSame(old, key.GetValue(running)))
                key.SetValue(running, fresh);
        }
        if (before.Properties.Count + now.Properties.Count > 0)
            MergeEntries(before.Properties, now.Properties, running.Properties);
    }

    public static bool HaveSameKeys(Node one, Node other) =>
        Array.TrueForAll(KeysOf(one), key => AreSame(key.GetValue(one), key.GetValue(other)));

    /// <summary>A node's keys are the properties that a game can set, so a new key needs nothing here.</summary>
    private static PropertyInfo[] KeysOf(Node node) => KeysByType.GetOrAdd(node.GetType(),
        type => [.. type.GetProperties().Where(key => key.SetMethod?.IsPublic == true)]);

    private static bool AreSame(object? one, object? other) => Equals(one, other)
        || (one is IEnumerable items and not string && other is IEnumerable others and not string
            && items.Cast<object>().SequenceEqual(others.Cast<object>()));
}
