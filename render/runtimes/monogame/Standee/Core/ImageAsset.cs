using System;
using System.Collections.Generic;
using System.Linq;

namespace Standee;

/// <summary>The bytes of a PNG, or of a JPEG in a model. The engine decodes them.</summary>
public sealed class ImageFile
{
    internal ImageFile(byte[] bytes) => Bytes = bytes;

    public ReadOnlyMemory<byte> Bytes { get; }
}

/// <summary>One picture of an image asset. In a bundle none is turned or trimmed.</summary>
public sealed class ImageFrame
{
    private object? textureKey;

    internal ImageFrame() { }

    public string Name { get; internal init; } = "";
    /// <summary>Null for the white texel of a sprite that has no asset.</summary>
    public ImageFile? Page { get; internal init; }
    /// <summary>As it is stored on the page.</summary>
    public Area Rect { get; internal init; } = new(0, 0, 1, 1);
    public FrameTurn Turned { get; internal init; }
    /// <summary>Where the upright picture lies within <see cref="Size"/>, from the top left.</summary>
    public (int X, int Y) Trim { get; internal init; }
    /// <summary>Untrimmed and upright, in texels.</summary>
    public (int Width, int Height) Size { get; internal init; } = (1, 1);

    internal Vec2 Pivot { get; init; } = new(0.5, 0);
    /// <summary>Of the sprites that show it, in place of the asset's.</summary>
    internal AssetShapeKeys? Shape { get; init; }
    /// <summary>True when its page pads it with copies of its edge, so it can be drawn straight from there.</summary>
    internal bool IsInAtlas { get; init; }
    /// <summary>Equal for frames that show the same texels, as in two levels, so that they share a texture.</summary>
    internal object TextureKey => textureKey ??= (Page, Rect, Turned, Trim, Size);
}

public sealed class ImageAsset
{
    private readonly Dictionary<string, ImageFrame> framesByName;

    internal ImageAsset(IReadOnlyList<ImageFrame> frames)
    {
        Frames = frames;
        framesByName = frames.DistinctBy(frame => frame.Name).ToDictionary(frame => frame.Name);
    }

    /// <summary>There is at least one.</summary>
    public IReadOnlyList<ImageFrame> Frames { get; }
    public double PixelsPerUnit { get; internal init; } = 1;
    /// <summary>False when it is filtered linearly.</summary>
    public bool Nearest { get; internal init; }
    public bool Mipmaps { get; internal init; }

    internal bool KeepCoverage { get; init; }
    internal static ImageAsset White { get; } = new([new ImageFrame()]);
    internal Dictionary<string, Clip> Clips { get; } = [];
    internal AssetShapeKeys? Shape { get; init; }
    internal GlyphsKeys? Glyphs { get; init; }

    /// <summary>Returns the first frame when no frame has this name.</summary>
    internal ImageFrame FrameNamed(string name) =>
        framesByName.Count > 1 && framesByName.TryGetValue(name, out ImageFrame? frame) ? frame : Frames[0];

    internal bool HasFrame(string name) => framesByName.ContainsKey(name);

    /// <summary>As the same asset of a project does in two of its levels.</summary>
    internal bool LooksLike(ImageAsset other)
    {
        static IEnumerable<object> Facts(ImageAsset image) => [
            (image.PixelsPerUnit, image.Nearest, image.Mipmaps, image.KeepCoverage, image.Shape?.Size),
            .. image.Frames.Select(frame => (object)(frame.Name, frame.TextureKey, frame.Pivot)),
            .. image.Clips.Select(clip => (object)(clip.Key, clip.Value.Loop, clip.Value.Milliseconds))];
        return Facts(this).SequenceEqual(Facts(other));
    }
}

/// <summary>Each direction has at least one step, and says when each ends, in milliseconds.</summary>
internal sealed record Clip(List<List<(ImageFrame Frame, double End)>> Directions, bool Loop)
{
    /// <summary>Each frame that it shows, once.</summary>
    public ImageFrame[] Frames { get; } =
        [.. Directions.SelectMany(steps => steps).Select(step => step.Frame).Distinct()];

    /// <summary>Of one pass, in its longest direction.</summary>
    public double Milliseconds { get; } = Directions.Max(steps => steps[^1].End);

    public bool HasEndedAt(double seconds) => !Loop && seconds >= 0 && MillisecondsOf(seconds) >= Milliseconds;

    public ImageFrame FrameAt(int direction, double seconds)
    {
        var steps = Directions[direction];
        double time = MillisecondsOf(seconds);
        if (Loop && steps[^1].End > 0)
            time %= steps[^1].End;
        return steps.FirstOrDefault(step => time < step.End, steps[^1]).Frame;
    }

    /// <summary>To the microsecond, so that 0.3 s is the start of the fourth step although 0.3 is not exact.</summary>
    private static double MillisecondsOf(double seconds) => Math.Floor(Math.Max(seconds, 0) * 1e6 + 0.5) / 1e3;
}
