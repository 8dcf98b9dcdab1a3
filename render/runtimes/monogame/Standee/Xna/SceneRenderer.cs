using System;
using System.Collections.Generic;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;
using Matrix4x4 = System.Numerics.Matrix4x4;

namespace Standee.Xna;

// With no default arm in a switch, the compiler names each type that the switch leaves out (CS8509).
#pragma warning disable CS8524

/// <summary>
/// Draws plans with MonoGame or FNA. It uses only the stock effects, so there is no content to build, and it needs
/// GraphicsProfile.HiDef and a depth buffer. Keep one for all of a project's levels, so that each texture is made once.
/// </summary>
public sealed class SceneRenderer : IDisposable
{
    private readonly GraphicsDevice device;
    private readonly Textures textures;
    private readonly SpritePainter sprites;
    private readonly ModelPainter models;

    public SceneRenderer(GraphicsDevice device)
    {
        this.device = device;
        textures = new(device);
        sprites = new(device, textures);
        models = new(device, textures);
    }

    /// <summary>Clears the render target to black, and draws every camera.</summary>
    public void Draw(IEnumerable<CameraPlan> cameras)
    {
        ArgumentNullException.ThrowIfNull(cameras);
        device.Clear(Color.Black);
        foreach (CameraPlan camera in cameras)
            Draw(camera);
    }

    /// <summary>Draws one camera. The device's viewport is the frame, and its states are left as they were.</summary>
    public void Draw(CameraPlan camera)
    {
        ArgumentNullException.ThrowIfNull(camera);
        Viewport frame = device.Viewport;
        var whole = new Rectangle(frame.X + camera.Viewport.X, frame.Y + camera.Viewport.Y, camera.Viewport.Width,
            camera.Viewport.Height);
        var shown = Rectangle.Intersect(whole, frame.Bounds);
        if (shown.Width == 0 || shown.Height == 0)
            return;
        var before = (device.BlendState, device.DepthStencilState, device.RasterizerState, device.SamplerStates[0]);
        try
        {
            DrawWithin(camera, whole, shown);
        }
        finally
        {
            device.Viewport = frame;
            (device.BlendState, device.DepthStencilState, device.RasterizerState, device.SamplerStates[0]) = before;
        }
    }

    /// <summary>
    /// Adds a top-down camera's sprites to a batch that has begun, each with its layerDepth. A SpriteBatch draws only
    /// rectangles, with the sampler that it was given: models are left out, and a cutout blends. A custom node is to
    /// draw into the same batch.
    /// </summary>
    public void Draw(CameraPlan camera, SpriteBatch batch)
    {
        ArgumentNullException.ThrowIfNull(camera);
        ArgumentNullException.ThrowIfNull(batch);
        foreach (PlannedDraw draw in camera.Draws)
            if (draw is SpriteDraw sprite)
                AddToBatch(sprite, camera, batch);
            else if (draw is CustomDraw custom)
                custom.Node.Paint(new(custom, camera, camera.Projection, default) { Depth = draw.LayerDepth });
    }

    public void Dispose()
    {
        models.Dispose();
        sprites.Dispose();
        textures.Dispose();
    }

    /// <summary>
    /// The rectangles are the camera's viewport in the render target, and the part of that in the frame.
    /// </summary>
    private void DrawWithin(CameraPlan camera, Rectangle whole, Rectangle shown)
    {
        void TakeDevice() => (device.Viewport, device.RasterizerState) = (new(shown), RasterizerState.CullNone);
        // A viewport must stay inside its target, so what would reach beyond is cropped by the projection.
        Matrix4x4 crop = Matrix4x4.CreateTranslation(
                (whole.Left + whole.Right - shown.Left - shown.Right) / (float)whole.Width,
                (shown.Top + shown.Bottom - whole.Top - whole.Bottom) / (float)whole.Height, 0)
            * Matrix4x4.CreateScale(whole.Width / (float)shown.Width, whole.Height / (float)shown.Height, 1);

        Action<PlannedDraw> addSprite = draw => sprites.Add((SpriteDraw)draw, camera.Fitted);
        Action<PlannedDraw> drawModel = draw =>
        {
            sprites.Flush();
            models.Draw((ModelDraw)draw, camera, crop.ToXna());
        };
        Action<PlannedDraw> paintCustom = draw =>
        {
            sprites.Flush();
            (device.BlendState, device.DepthStencilState, device.SamplerStates[0]) =
                (BlendState.AlphaBlend, States.DepthFor(draw.Pass), SamplerState.LinearClamp);
            var custom = (CustomDraw)draw;
            custom.Node.Paint(new(custom, camera, camera.Fitted.ProjectionMatrix(draw.Pass) * crop,
                new(camera.Viewport.X + shown.X - whole.X, camera.Viewport.Y + shown.Y - whole.Y)));
            TakeDevice();
        };
        TakeDevice();
        sprites.Begin(camera.Camera, crop.ToXna());
        foreach (PlannedDraw draw in camera.Draws)
        {
            Action<PlannedDraw>? paint = draw.Item.Node.TypeInFile switch
            {
                SceneNodeType.Sprite => addSprite,
                SceneNodeType.Model => drawModel,
                SceneNodeType.Group => paintCustom,
                SceneNodeType.Camera or SceneNodeType.Path or SceneNodeType.Shape or SceneNodeType.Text
                    or SceneNodeType.Light => null,
            };
            paint?.Invoke(draw);
        }
        sprites.Flush();
    }

    private void AddToBatch(SpriteDraw draw, CameraPlan camera, SpriteBatch batch)
    {
        SpriteNode sprite = draw.Sprite;
        var (texture, source) = textures.Of(draw.Frame,
            Textures.SamplingOf(sprite) with { U = Wrap.Clamp, V = Wrap.Clamp }, TextureAlpha.Premultiplied);
        Vector2 foot = camera.Project(draw.Quad.BottomLeft).ToXna();
        var tiles = new Vector2((float)(sprite.Repeat.X * Math.Clamp(sprite.Fill, 0, 1)), (float)sprite.Repeat.Y);
        Vector2 across = (camera.Project(draw.Quad.BottomRight).ToXna() - foot) / tiles.X;
        Vector2 upward = (camera.Project(draw.Quad.TopLeft).ToXna() - foot) / tiles.Y;
        // A negative scale would turn the quad's back to the camera, and be culled.
        bool mirrored = across.X * upward.Y > across.Y * upward.X;
        Color tint = sprite.Tint.ToXna();
        tint.A = sprite.Blend == SpriteBlend.Add ? default : tint.A;
        for (int row = 0; row < tiles.Y; row++)
            for (int column = 0; column < tiles.X; column++)
            {
                var share = Vector2.Min(tiles - new Vector2(column, row), Vector2.One);
                int width = Math.Max((int)MathF.Round(source.Width * share.X), 1),
                    height = Math.Max((int)MathF.Round(source.Height * share.Y), 1);
                batch.Draw(
                    texture,
                    foot + across * column + upward * (mirrored ? row : row + share.Y),
                    new Rectangle(source.X, source.Bottom - height, width, height),
                    tint,
                    MathF.Atan2(across.Y, across.X),
                    Vector2.Zero,
                    new Vector2(across.Length() / width, upward.Length() / height) * share,
                    mirrored ? SpriteEffects.FlipVertically : SpriteEffects.None,
                    (float)draw.LayerDepth);
            }
    }
}
