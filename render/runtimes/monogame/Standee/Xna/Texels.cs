using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace Standee.Xna;

/// <summary>An image in memory, with its rows from the top.</summary>
internal sealed record Texels(int Width, int Height, Rgba[] Colors)
{
    private const int HalfOpaque = 128;

    /// <summary>The untrimmed upright picture of a frame on this page.</summary>
    public Texels Cut(ImageFrame frame) => Make(frame.Size.Width, frame.Size.Height, (column, row) =>
    {
        var (x, y, rect) = (column - frame.Trim.X, row - frame.Trim.Y, frame.Rect);
        (x, y) = frame.Turned switch
        {
            FrameTurn.Cw => (rect.Width - 1 - y, x),
            FrameTurn.Ccw => (y, rect.Height - 1 - x),
            _ => (x, y),
        };
        bool stored = (uint)x < rect.Width && (uint)y < rect.Height && (uint)(rect.X + x) < Width
            && (uint)(rect.Y + y) < Height;
        return stored ? At(rect.X + x, rect.Y + y) : default;
    });

    public Texels Opaque() => Make(Width, Height, (x, y) => At(x, y) with { W = 255 });

    public Texels Premultiplied() =>
        Make(Width, Height, (x, y) => (At(x, y) * At(x, y).W / 255) with { W = At(x, y).W });

    /// <summary>
    /// Undoes <see cref="Premultiplied"/>. A clear texel takes its neighbours' colour, which filtering mixes in.
    /// </summary>
    public Texels Straight() => Make(Width, Height, (x, y) =>
    {
        Vector4 sum = At(x, y);
        for (int near = 0; near < 9 && At(x, y).W == 0; near++)
            sum += At(x + near % 3 - 1, y + near / 3 - 1);
        return (sum * 255 / Math.Max(sum.W, 1)) with { W = At(x, y).W };
    });

    /// <summary>Of a premultiplied picture: itself, and then each smaller level down to one texel.</summary>
    public IEnumerable<Texels> MipLevels(bool keepCoverage)
    {
        yield return this;
        double coverage = keepCoverage ? (double)Colors.Count(color => color.A >= HalfOpaque) / Colors.Length : 0;
        for (Texels level = this; level.Colors.Length > 1;)
        {
            level = level.Halved();
            yield return level.RaisedTo(coverage);
        }
    }

    /// <summary>Scales the alphas up until this share of the texels is at least half opaque.</summary>
    private Texels RaisedTo(double coverage)
    {
        int count = (int)(coverage * Colors.Length + 0.5);
        int threshold = count == 0 ? 0 : Colors.Select(color => color.A).OrderDescending().ElementAt(count - 1);
        if (threshold is 0 or >= HalfOpaque)
            return this;
        return Make(Width, Height, (x, y) =>
        {
            int before = (int)At(x, y).W, after = Math.Min((before * HalfOpaque + threshold / 2) / threshold, 255);
            return At(x, y) * after / Math.Max(before, 1);
        });
    }

    private Texels Halved() => Make(Math.Max(Width / 2, 1), Math.Max(Height / 2, 1), (x, y) =>
        (At(2 * x, 2 * y) + At(2 * x + 1, 2 * y) + At(2 * x, 2 * y + 1) + At(2 * x + 1, 2 * y + 1)) / 4);

    private static Texels Make(int width, int height, Func<int, int, Vector4> colorAt)
    {
        var colors = new Rgba[width * height];
        for (int index = 0; index < colors.Length; index++)
        {
            Vector4 color = colorAt(index % width, index / width) + new Vector4(0.5f);
            colors[index] = new((byte)color.X, (byte)color.Y, (byte)color.Z, (byte)color.W);
        }
        return new(width, height, colors);
    }

    /// <summary>A texel with channels from 0 to 255. Coordinates are clamped to the edges.</summary>
    private Vector4 At(int x, int y)
    {
        var (r, g, b, a) = Colors[Math.Clamp(y, 0, Height - 1) * Width + Math.Clamp(x, 0, Width - 1)];
        return new(r, g, b, a);
    }
}
