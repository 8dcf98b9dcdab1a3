using System;
using System.Buffers.Binary;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Standee;

/// <summary>Reads a scene's assets and their files.</summary>
internal sealed class AssetReader(Scene scene, string folder, bool isBundle)
{
    public const string ExportBundle = "export a bundle, which converts it";

    private readonly HashSet<string> ids = [];
    private readonly Dictionary<string, ImageFile> pages = [];

    public void Read(JsonKeys unnamed)
    {
        string id = unnamed.Text("id") ?? throw unnamed.Lacks("id");
        JsonKeys keys = unnamed.Named($"the asset \"{id}\"");
        if (!ids.Add(id))
            throw keys.Error("its id is repeated");
        if (keys.Text("type") == "image")
            scene.Images[id] = ReadImage(keys);
        else if (keys.Text("type") == "model")
            scene.Models[id] = (keys.Text("path") ?? throw keys.Lacks("path")) switch
            {
                "builtin:box" => ModelAsset.Box(),
                "builtin:plane" => ModelAsset.Plane(),
                var path => Load(keys, path, GlbReader.Read),
            };
    }

    /// <summary>The asset that a node names. Null when it names none, or one of an unknown type.</summary>
    public T? Find<T>(JsonKeys node, Dictionary<string, T> assets) where T : class
    {
        if (node.Text("asset") is not { Length: > 0 } id)
            return null;
        if (!ids.Contains(id))
            throw node.Error($"its asset \"{id}\" does not exist");
        if (!assets.ContainsKey(id) && (scene.Images.ContainsKey(id) || scene.Models.ContainsKey(id)))
            throw node.Error($"its asset \"{id}\" is of the wrong type");
        return assets.GetValueOrDefault(id);
    }

    private T Load<T>(JsonKeys asset, string path, Func<byte[], T> parse)
    {
        bool embedded = path.StartsWith("data:", StringComparison.Ordinal);
        try
        {
            return parse(embedded
                ? Convert.FromBase64String(path[(path.IndexOf(',', StringComparison.Ordinal) + 1)..])
                : File.ReadAllBytes(Path.Combine(folder, path.Replace('\\', '/'))));
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException or FormatException
            or InvalidDataException)
        {
            throw asset.Error($"{(embedded ? "its embedded file" : path)} cannot be read: {error.Message}");
        }
    }

    private static ImageFile ReadPng(byte[] bytes) => bytes.Length >= 24 && bytes.AsSpan(1).StartsWith("PNG"u8)
        ? new ImageFile(bytes)
        : throw new InvalidDataException($"it is not a PNG; {ExportBundle}");

    private ImageAsset ReadImage(JsonKeys keys)
    {
        JsonKeys[] listed = keys.Objects("frames");
        var image = new ImageAsset([.. listed.DefaultIfEmpty(new JsonKeys(default, ""))
            .Select(frame => ReadFrame(frame, keys))])
        {
            PixelsPerUnit = keys.Number("pixelsPerUnit") ?? 100,
            Nearest = keys.Text("filter") == "nearest",
            Mipmaps = keys.Flag("mipmaps") ?? false,
        };
        foreach (JsonKeys clip in keys.Objects("clips"))
        {
            double[] durations = clip.Numbers("durations") ?? [];
            var directions = clip.TextLists("directions").DefaultIfEmpty([]).Select(names =>
            {
                double end = 0;
                return names.DefaultIfEmpty("")
                    .Select((name, step) =>
                        (image.FrameNamed(name ?? ""), end += step < durations.Length ? durations[step] : 100))
                    .ToList();
            });
            image.Clips.TryAdd(clip.Text("name") ?? "", new([.. directions], clip.Flag("loop") ?? true));
        }
        return image;
    }

    private ImageFrame ReadFrame(JsonKeys keys, JsonKeys asset)
    {
        string path = keys.Text("path") ?? asset.Text("path") ?? throw asset.Lacks("path");
        if (!pages.TryGetValue(path, out ImageFile? page))
            pages[path] = page = Load(asset, path, ReadPng);
        Area rect = keys.Numbers("rect", 4) is [var x, var y, var width, var height]
            ? new((int)x, (int)y, (int)width, (int)height)
            : new(0, 0, BinaryPrimitives.ReadInt32BigEndian(page.Bytes.Span[16..]),
                BinaryPrimitives.ReadInt32BigEndian(page.Bytes.Span[20..]));
        var turned = keys.Choice<FrameTurn>("turned");
        Vec2 size = keys.Pair("canvas")
            ?? (turned == FrameTurn.None ? new(rect.Width, rect.Height) : new(rect.Height, rect.Width));
        Vec2 trim = keys.Pair("trim") ?? default;
        return new ImageFrame
        {
            Name = keys.Text("name") ?? "",
            Page = page,
            Rect = rect,
            Turned = turned,
            Trim = ((int)trim.X, (int)trim.Y),
            Size = (Math.Max((int)size.X, 1), Math.Max((int)size.Y, 1)),
            Pivot = keys.Pair("pivot") ?? asset.Pair("pivot") ?? new(0.5, 0),
            IsInAtlas = isBundle && rect.X > 0 && turned == FrameTurn.None && !keys.Has("canvas") && !keys.Has("trim"),
        };
    }
}
