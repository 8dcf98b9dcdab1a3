using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;

namespace Standee.Xna;

/// <summary>Straight is for cutouts, whose kept pixels are opaque. Ignored makes every texel opaque.</summary>
internal enum TextureAlpha { Premultiplied, Straight, Ignored }

/// <summary>Makes each texture and sampler when it is first needed.</summary>
internal sealed class Textures(GraphicsDevice device) : IDisposable
{
    /// <summary>By page. The frame is null for the whole of it.</summary>
    private readonly ResourceCache<(object? Frame, bool Mipmaps, bool KeepCoverage, TextureAlpha Alpha), Texture2D>
        textures = new();
    private readonly Dictionary<Sampling, SamplerState> samplers = [];
    private (ImageFile File, Texels Texels)? lastDecoded;

    public static Sampling SamplingOf(SpriteNode sprite) => new(
        sprite.Asset?.Nearest ?? false,
        sprite.Asset?.Mipmaps ?? false,
        sprite.Repeat.X > 1 ? Wrap.Repeat : Wrap.Clamp,
        sprite.Repeat.Y > 1 ? Wrap.Repeat : Wrap.Clamp,
        sprite.Asset?.KeepCoverage ?? false);

    /// <summary>The rectangle holds the untrimmed upright frame.</summary>
    public (Texture2D Texture, Rectangle Source) Of(ImageFrame frame, Sampling sampling, TextureAlpha alpha)
    {
        if (frame.IsInAtlas && sampling is { Mipmaps: false, U: Wrap.Clamp, V: Wrap.Clamp })
            return (Of(frame.Page, false, alpha), new(frame.Rect.X, frame.Rect.Y, frame.Rect.Width, frame.Rect.Height));
        var key = (frame.TextureKey, sampling.Mipmaps, sampling.KeepCoverage, alpha);
        Texture2D texture = textures.Find(SourceOf(frame.Page), key) ?? textures.Add(SourceOf(frame.Page), key,
            Upload(Decode(frame.Page).Cut(frame), sampling.Mipmaps, sampling.KeepCoverage, alpha));
        return (texture, texture.Bounds);
    }

    /// <summary>Returns one white texel when there is no file.</summary>
    public Texture2D Of(ImageFile? file, bool mipmaps, TextureAlpha alpha)
    {
        (object?, bool, bool, TextureAlpha) key = (null, mipmaps, false, alpha);
        return textures.Find(SourceOf(file), key)
            ?? textures.Add(SourceOf(file), key, Upload(Decode(file), mipmaps, false, alpha));
    }

    public SamplerState Sampler(Sampling sampling)
    {
        static TextureAddressMode Address(Wrap wrap) =>
            wrap switch
            {
                Wrap.Clamp => TextureAddressMode.Clamp,
                Wrap.Mirror => TextureAddressMode.Mirror,
                _ => TextureAddressMode.Wrap,
            };
        if (!samplers.TryGetValue(sampling, out SamplerState? sampler))
            samplers[sampling] = sampler = new SamplerState
            {
                Filter = !sampling.Nearest ? TextureFilter.Linear
                    : sampling.Mipmaps ? TextureFilter.MinLinearMagPointMipLinear : TextureFilter.Point,
                AddressU = Address(sampling.U),
                AddressV = Address(sampling.V),
            };
        return sampler;
    }

    public void Dispose()
    {
        textures.Dispose();
        foreach (SamplerState sampler in samplers.Values)
            sampler.Dispose();
    }

    private object SourceOf(ImageFile? file) => (object?)file ?? this;

    private Texels Decode(ImageFile? file)
    {
        if (file == null)
            return new(1, 1, [Rgba.White]);
        if (lastDecoded is var (last, known) && last == file)
            return known;
        using var stream = new MemoryStream(file.Bytes.ToArray());
        using var decoded = Texture2D.FromStream(device, stream);
        var texels = new Texels(decoded.Width, decoded.Height, new Rgba[decoded.Width * decoded.Height]);
        decoded.GetData(texels.Colors);
        // MonoGame's GetData binds it behind the device's cache, so the next batch could be drawn with it, or black.
        device.Textures[0] = null;
        lastDecoded = (file, texels);
        return texels;
    }

    private Texture2D Upload(Texels stored, bool mipmaps, bool keepCoverage, TextureAlpha alpha)
    {
        var texture = new Texture2D(device, stored.Width, stored.Height, mipmaps, SurfaceFormat.Color);
        Texels texels = alpha == TextureAlpha.Ignored ? stored.Opaque() : stored.Premultiplied();
        int level = 0;
        foreach (Texels each in texels.MipLevels(keepCoverage).Take(texture.LevelCount))
            texture.SetData(level++, null, (alpha == TextureAlpha.Straight ? each.Straight() : each).Colors, 0,
                each.Colors.Length);
        return texture;
    }
}
