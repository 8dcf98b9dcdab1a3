using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Standee.Xna;

/// <summary>
/// The device's resources that are made from a picture or a mesh. Those of one that nothing holds any more, as after a
/// reload, are disposed when the next is made.
/// </summary>
internal sealed class ResourceCache<TKey, TResource> : IDisposable where TKey : notnull where TResource : IDisposable
{
    private readonly ConditionalWeakTable<object, Dictionary<TKey, TResource>> bySource = [];
    private readonly List<(WeakReference Source, TResource Resource)> all = [];
    /// <summary>How many garbage collections there had been at the last sweep.</summary>
    private int sweptAt;

    public TResource? Find(object source, TKey key) =>
        bySource.TryGetValue(source, out var resources) ? resources.GetValueOrDefault(key) : default;

    public TResource Add(object source, TKey key, TResource resource)
    {
        if (sweptAt != GC.CollectionCount(0))
            all.RemoveAll(DisposeIfUnused);
        sweptAt = GC.CollectionCount(0);
        all.Add((new(source), resource));
        return bySource.GetOrCreateValue(source)[key] = resource;
    }

    public void Dispose() => all.ForEach(each => each.Resource.Dispose());

    private static bool DisposeIfUnused((WeakReference Source, TResource Resource) each)
    {
        if (each.Source.IsAlive)
            return false;
        each.Resource.Dispose();
        return true;
    }
}
