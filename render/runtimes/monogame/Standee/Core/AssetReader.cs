using System;
using System.Buffers.Binary;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Standee;

/// <summary>Reads a scene's assets and their files.</summary>
internal sealed class AssetReader(Scene scene, LevelFiles files, bool isBundle)
{
    public const string ExportBundle = "export a bundle, which converts it";

    private const double DefaultStepMs = 100;

    private readonly HashSet<string> ids = [];

    public void Read(JsonKeys unnamed)
    {
        string id = unnamed.Text("id") ?? throw unnamed.Missing("id");
        JsonKeys keys = unnamed.Named($"the asset \"{id}\"");
        if (!ids.Add(id))
            throw keys.Error("its id is repeated");
        switch (keys.Type<SceneAssetType>("asset"))
        {
            case SceneAssetType.Image:
                scene.Images[id] = ReadImage(keys);
                break;
            case SceneAssetType.Model:
                scene.Models[id] = ReadModel(keys).WithShape(GameDataReader.ReadAssetShape(keys));
                break;
        }
    }

    public ImageAsset? ImageOf(JsonKeys node) => Find(node, scene.Images);

    public TextNode WithGlyphs(TextNode text) =>
        text.WithGlyphs(scene.Images.GetValueOrDefault(text.Atlas), scene.WarningList);

    public ModelAsset? ModelOf(JsonKeys node) => Find(node, scene.Models);

    /// <summary>The asset that a node names. Null when it names none, or one of an unknown type.</summary>
    private T? Find<T>(JsonKeys node, Dictionary<string, T> assets) where T : class
    {
        if (node.Text("asset") is not { Length: > 0 } id)
            return null;
        if (!ids.Contains(id))
            throw node.Error($"its asset \"{id}\" does not exist");
        if (!assets.ContainsKey(id) && (scene.Images.ContainsKey(id) || scene.Models.ContainsKey(id)))
            throw node.Error($"its asset \"{id}\" is of the wrong type");
        return assets.GetValueOrDefault(id);
    }

    private T Load<T>(JsonKeys asset, string path, Func<byte[], T> parse) where T : class
    {
        bool embedded = path.StartsWith("data:", StringComparison.Ordinal);
        try
        {
            return !embedded ? files.Load(path, parse) : files.Assets.Constant(path,
                () => parse(Convert.FromBase64String(path[(path.IndexOf(',', StringComparison.Ordinal) + 1)..])));
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException or FormatException
            or InvalidDataException or ArgumentException)
        {
            throw asset.Error($"{(embedded ? "its embedded file" : path)} cannot be read: {error.Message}");
        }
    }

    private ImageFile ReadPng(byte[] bytes)
    {
        if (bytes.Length < 24 || !bytes.AsSpan(1).StartsWith("PNG"u8))
            throw new InvalidDataException($"it is not a PNG; {ExportBundle}");
        if (files.IsReload)
            Png.CheckWhole(bytes);
        return new ImageFile(bytes);
    }

    private ModelAsset ReadModel(JsonKeys keys) => new ModelAssetKeys().Read(keys).Path switch
    {
        "builtin:box" and var path => files.Assets.Constant(path, ModelAsset.Box),
        "builtin:plane" and var path => files.Assets.Constant(path, ModelAsset.Plane),
        var path => Load(keys, path, GlbReader.Read),
    };

    private ImageAsset ReadImage(JsonKeys keys)
    {
        ImageAssetKeys asset = new ImageAssetKeys().Read(keys);
        // The label is only checked. The editor has already drawn it into the image.
        new LabelKeys().Read(keys.Object("label"));
        FrameKeys[] frames = [.. keys.Objects("frames").Select(frame => new FrameKeys().Read(frame))];
        HashSet<string> names = [];
        foreach (FrameKeys frame in frames.Where(frame => !names.Add(frame.Name)))
            keys.Warn($"it has two frames named \"{frame.Name}\"; the first is used");

        AssetShapeKeys?[] shapes = [.. keys.Objects("frames").Select(GameDataReader.ReadAssetShape)];
        var image = new ImageAsset([.. frames.DefaultIfEmpty()
            .Select((frame, index) => LoadFrame(frame, shapes.ElementAtOrDefault(index), asset, keys))])
        {
            Shape = GameDataReader.ReadAssetShape(keys),
            Glyphs = keys.Since(2).Has("glyphs") ? new GlyphsKeys().Read(keys.Object("glyphs")) : null,
            PixelsPerUnit = asset.PixelsPerUnit,
            Nearest = asset.Filter == ImageFilter.Nearest,
            Mipmaps = asset.Mipmaps,
            KeepCoverage = asset.KeepCoverage,
        };
        foreach (JsonKeys clip in keys.Objects("clips"))
            AddClip(clip, image, names);
        return image;
    }

    /// <summary>It warns once of each frame name that is not in <paramref name="seenNames"/>, and adds it.</summary>
    private static void AddClip(JsonKeys keys, ImageAsset image, HashSet<string> seenNames)
    {
        ClipKeys clip = new ClipKeys().Read(keys);
        string[][] lists = keys.TextLists("directions") ?? throw keys.Missing("directions");
        double[] durations = keys.Numbers("durations") ?? [];
        if (durations.Any(duration => duration is < 0 or > SceneFormat.MaxNumber))
            throw keys.Error("a duration must be 0 or more milliseconds");
        foreach (string name in lists.SelectMany(names => names).Where(seenNames.Add))
            keys.Warn($"the clip \"{clip.Name}\" names the frame \"{name}\", which the asset lacks");
        var directions = lists.DefaultIfEmpty([]).Select(names =>
        {
            double end = 0;
            return names.DefaultIfEmpty("")
                .Select((name, step) =>
                    (image.FrameNamed(name), end += step < durations.Length ? durations[step] : DefaultStepMs))
                .ToList();
        });
        image.Clips.TryAdd(clip.Name, new([.. directions], clip.Loop));
    }

    /// <summary>A null frame stands for the whole image. Errors name <paramref name="place"/>.</summary>
    private ImageFrame LoadFrame(FrameKeys? frame, AssetShapeKeys? shape, ImageAssetKeys asset, JsonKeys place)
    {
        string path = frame is { Path.Length: > 0 } ? frame.Path : asset.Path;
        ImageFile page = Load(place, path, ReadPng);
        frame ??= new FrameKeys
        {
            Rect = new(0, 0, BinaryPrimitives.ReadInt32BigEndian(page.Bytes.Span[16..]),
                BinaryPrimitives.ReadInt32BigEndian(page.Bytes.Span[20..])),
        };
        Area rect = frame.Rect;
        bool isUpright = frame.Turned == FrameTurn.None;
        var (width, height) = frame.Canvas ?? (isUpright ? (rect.Width, rect.Height) : (rect.Height, rect.Width));
        return new ImageFrame
        {
            Name = frame.Name,
            Page = page,
            Shape = shape,
            Rect = rect,
            Turned = frame.Turned,
            Trim = frame.Trim,
            Size = (Math.Max(width, 1), Math.Max(height, 1)),
            Pivot = frame.Pivot ?? asset.Pivot ?? new(0.5, 0),
            IsInAtlas = isBundle && rect.X > 0 && isUpright && frame.Canvas == null && frame.Trim == (0, 0),
        };
    }
}
