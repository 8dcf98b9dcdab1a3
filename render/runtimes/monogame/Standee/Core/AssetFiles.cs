using System;
using System.Collections.Generic;
using System.IO;
using System.Security.Cryptography;

namespace Standee;

/// <summary>What tells that a file has changed, without reading it. It is the default for a missing file.</summary>
internal readonly record struct FileStamp(DateTime Written, long Length)
{
    public static FileStamp Of(string path)
    {
        var file = new FileInfo(path);
        try
        {
            if (file.Exists && file.Attributes.HasFlag(FileAttributes.ReparsePoint))
                file = (FileInfo?)file.ResolveLinkTarget(returnFinalTarget: true) ?? file;
            return file.Exists ? new(file.LastWriteTimeUtc, file.Length) : default;
        }
        catch (IOException)
        {
            return default;
        }
    }
}

/// <summary>
/// The images and models that have been read. The levels of a project share them, and a file whose bytes are the same
/// stays the same object, so that its texture is made once.
/// </summary>
internal sealed class AssetFiles
{
    private readonly Dictionary<(string Name, Type Type), (FileStamp Stamp, byte[] Digest, object Asset)> known = [];

    /// <summary>For what cannot change: a built-in model, or an embedded file.</summary>
    public T Constant<T>(string name, Func<T> make) where T : class
    {
        if (!known.TryGetValue((name, typeof(T)), out var entry))
            known[(name, typeof(T))] = entry = (default, [], make());
        return (T)entry.Asset;
    }

    /// <summary>Unless <paramref name="readsAgain"/>, a file that looks unchanged, or is gone, is not opened.</summary>
    public T FromFile<T>(string path, FileStamp stamp, bool readsAgain, Func<byte[], T> parse) where T : class
    {
        bool isKnown = known.TryGetValue((path, typeof(T)), out var entry);
        if (isKnown && !readsAgain && (stamp == entry.Stamp || stamp == default))
            return (T)entry.Asset;
        byte[] bytes = File.ReadAllBytes(path), digest = SHA256.HashData(bytes);
        T asset = isKnown && digest.AsSpan().SequenceEqual(entry.Digest) ? (T)entry.Asset : parse(bytes);
        known[(path, typeof(T))] = (stamp, digest, asset);
        return asset;
    }
}
