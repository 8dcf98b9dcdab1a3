using System;
using System.Linq;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;

namespace Standee.Xna;

/// <summary>Draws sprites that follow one another with the same texture and states in one call.</summary>
internal sealed class SpritePainter(GraphicsDevice device, Textures textures) : IDisposable
{
    private const int MostQuads = 8192;

    private static readonly VertexDeclaration Layout = new(
        new VertexElement(0, VertexElementFormat.Vector4, VertexElementUsage.Position, 0),
        new VertexElement(16, VertexElementFormat.Vector4, VertexElementUsage.Color, 0),
        new VertexElement(32, VertexElementFormat.Vector2, VertexElementUsage.TextureCoordinate, 0));

    private static readonly short[] Indices =
        [.. Enumerable.Range(0, MostQuads)
            .SelectMany(quad => new[] { 0, 1, 2, 0, 2, 3 }.Select(corner => (short)(quad * 4 + corner)))];

    private readonly BasicEffect blended = new(device) { TextureEnabled = true, VertexColorEnabled = true };
    private readonly AlphaTestEffect cutout =
        new(device) { AlphaFunction = CompareFunction.GreaterEqual, VertexColorEnabled = true };
    private readonly Vertex[] vertices = new Vertex[MostQuads * 4];
    private int count;
    private Batch open;

    /// <summary>
    /// The position is in clip space, where upright depth and the depth bias can be given to each corner.
    /// </summary>
    private readonly record struct Vertex(Vector4 Position, Vector4 Color, Vector2 Uv);

    /// <summary>Only a cutout has a cutoff.</summary>
    private readonly record struct Batch(Texture2D Texture, Sampling Sampling, BlendState Blend,
        DepthStencilState Depth, double? Cutoff);

    /// <summary>
    /// Clears with a quad, because the engines differ on whether GraphicsDevice.Clear keeps to the viewport.
    /// </summary>
    public void Begin(CameraNode camera, Matrix crop)
    {
        blended.Projection = cutout.Projection = Matrix.Identity;
        if (camera.Clear != CameraClear.None)
        {
            BlendState blend = camera.Clear == CameraClear.Color ? BlendState.Opaque : States.NoColor;
            open = new(textures.Of(null, false, TextureAlpha.Premultiplied), default, blend, States.ResetDepth, null);
            foreach (var (x, y) in new[] { (-1, -1), (1, -1), (1, 1), (-1, 1) })
                vertices[count++] = new(new(x, y, 1, 1), new(camera.Background.Rgb(), 1), default);
            Flush();
        }
        blended.Projection = cutout.Projection = crop;
    }

    public void Add(SpriteDraw draw, CameraView view)
    {
        SpriteNode sprite = draw.Sprite;
        bool isCutout = sprite.Blend == SpriteBlend.Cutout;
        Sampling sampling = Textures.SamplingOf(sprite);
        var (texture, source) =
            textures.Of(draw.Frame, sampling, isCutout ? TextureAlpha.Straight : TextureAlpha.Premultiplied);
        var batch = new Batch(texture, sampling, isCutout ? States.Cover : BlendState.AlphaBlend,
            States.DepthFor(draw.Pass), isCutout ? sprite.AlphaCutoff : null);
        if (batch != open || count == vertices.Length)
            Flush();
        open = batch;

        // A premultiplied colour with no alpha adds, so additive sprites need no state of their own.
        float alpha = sprite.Tint.A / 255f;
        var color = new Vector4(sprite.Tint.Rgb() * (isCutout ? 1 : alpha),
            sprite.Blend == SpriteBlend.Add ? 0 : alpha);
        // A pixel centre that lies exactly between two texels takes the same one on every driver.
        double nudge = sampling.Nearest ? 1.0 / 1024 : 0;
        void AddCorner(Vec3 corner, double u, double v)
        {
            var (x, y, z, w) = Sprites.ToClip(draw, corner, view);
            var texel = new Vec2(source.X + nudge + u * sprite.Repeat.X * source.Width,
                source.Bottom + nudge - v * sprite.Repeat.Y * source.Height);
            vertices[count++] = new(new((float)x, (float)y, (float)z, (float)w), color,
                texel.ToXna() / new Vector2(texture.Width, texture.Height));
        }
        double fill = Math.Clamp(sprite.Fill, 0, 1);
        AddCorner(draw.Quad.BottomLeft, 0, 0);
        AddCorner(draw.Quad.BottomRight, fill, 0);
        AddCorner(draw.Quad.TopRight, fill, 1);
        AddCorner(draw.Quad.TopLeft, 0, 1);
    }

    public void Flush()
    {
        if (count == 0)
            return;
        blended.Texture = cutout.Texture = open.Texture;
        cutout.ReferenceAlpha = States.ReferenceAlpha(open.Cutoff ?? 0);
        (open.Cutoff == null ? blended.CurrentTechnique : cutout.CurrentTechnique).Passes[0].Apply();
        (device.BlendState, device.DepthStencilState, device.SamplerStates[0]) =
            (open.Blend, open.Depth, textures.Sampler(open.Sampling));
        device.DrawUserIndexedPrimitives(PrimitiveType.TriangleList, vertices, 0, count, Indices, 0, count / 2, Layout);
        count = 0;
    }

    public void Dispose()
    {
        blended.Dispose();
        cutout.Dispose();
    }
}
