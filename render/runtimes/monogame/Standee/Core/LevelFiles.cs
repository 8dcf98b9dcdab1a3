using System;
using System.Collections.Generic;
using System.IO;

namespace Standee;

/// <summary>One reading of a level. It notes each file before it is opened, also when the reading then fails.</summary>
internal sealed class LevelFiles(string path, string? indexPath, AssetFiles assets, bool isReload = false)
{
    /// <summary>
    /// How many images and models each poll looks at. An export changes the level's file or the index too.
    /// </summary>
    private const int AssetsPerPoll = 8;

    private readonly (FileStamp Level, FileStamp Index) stamps = StampsOf(path, indexPath);
    private readonly List<(string Path, FileStamp Stamp)> assetStamps = [];
    private readonly Dictionary<(string Path, Type Type), object> loaded = [];
    private int nextPolled;

    public string FullPath { get; } = Path.GetFullPath(path);
    /// <summary>A bundle's index lists the file.</summary>
    public bool IsLevel => indexPath != null;
    public bool IsReload => isReload;
    public AssetFiles Assets => assets;
    /// <summary>The message that was reported for it, if it failed.</summary>
    public string? Failure { get; set; }

    public LevelFiles Again() => new(FullPath, indexPath, assets, isReload: true);

    /// <summary>The path is as the level has it.</summary>
    public T Load<T>(string relative, Func<byte[], T> parse) where T : class
    {
        if (loaded.TryGetValue((relative, typeof(T)), out object? asset))
            return (T)asset;
        string full = Path.Combine(Path.GetDirectoryName(FullPath)!, relative.Replace('\\', '/'));
        assetStamps.Add((full, FileStamp.Of(full)));
        return (T)(loaded[(relative, typeof(T))] = assets.FromFile(full, assetStamps[^1].Stamp, isReload, parse));
    }

    public bool HaveChanged()
    {
        for (int count = Math.Min(AssetsPerPoll, assetStamps.Count); count > 0; count--)
        {
            var (asset, stamp) = assetStamps[nextPolled];
            if (FileStamp.Of(asset) != stamp)
                return true;
            nextPolled = (nextPolled + 1) % assetStamps.Count;
        }
        return StampsOf(FullPath, indexPath) != stamps;
    }

    private static (FileStamp, FileStamp) StampsOf(string level, string? index) =>
        (FileStamp.Of(level), index == null ? default : FileStamp.Of(index));
}
