using System;
using System.Linq;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;
using Standee;
using Standee.Xna;

namespace Tests;

/// <summary>
/// Draws some of a scene's plain squares as a game would: those named Effect with a BasicEffect, and those named Batch
/// with a SpriteBatch. The picture must stay the same.
/// </summary>
internal sealed class OwnDrawing(GraphicsDevice device, SpriteBatch batch, bool batchHasBegun) : IDisposable
{
    private readonly BasicEffect effect = new(device) { VertexColorEnabled = true };
    private readonly Texture2D white = new(device, 1, 1);

    public void ReplaceSprites(Scene scene)
    {
        white.SetData(new[] { Color.White });
        foreach (SpriteNode sprite in scene.FindAll<SpriteNode>("Effect").Concat(scene.FindAll<SpriteNode>("Batch")))
        {
            Color color = sprite.Tint.ToXna();
            Action<PaintArgs> paint =
                sprite.Name == "Effect" ? at => WithEffect(at, color) : at => WithBatch(at, color);
            CustomNode custom = sprite.Layer is { } id
                ? scene.AddToLayer(scene.Layers.Single(layer => layer.Id == id).Name, paint, sprite.Order)
                : sprite.Parent!.Attach(paint, sprite.Order);
            (custom.Position, custom.Rotation, custom.OnTop) = (sprite.Position, sprite.Rotation, sprite.OnTop);
            sprite.Remove();
        }
    }

    public void Dispose()
    {
        effect.Dispose();
        white.Dispose();
    }

    private void WithEffect(PaintArgs at, Color color)
    {
        (effect.World, effect.View, effect.Projection) = (at.World.ToXna(), at.View.ToXna(), at.Projection.ToXna());
        effect.CurrentTechnique.Passes[0].Apply();
        VertexPositionColor[] corners = [.. new Vector3[] { new(-0.5f, 0, 0), new(0.5f, 0, 0), new(-0.5f, 1, 0),
            new(0.5f, 1, 0) }.Select(corner => new VertexPositionColor(corner, color))];
        device.DrawUserPrimitives(PrimitiveType.TriangleStrip, corners, 0, 2);
    }

    private void WithBatch(PaintArgs at, Color color)
    {
        if (!batchHasBegun)
            batch.Begin(SpriteSortMode.Deferred, BlendState.AlphaBlend, null, DepthStencilState.DepthRead, null);
        batch.Draw(white, at.Pixel.ToXna(), null, color, 0, new(0.5f, 1), (float)at.PixelsPerUnit, SpriteEffects.None,
            (float)at.Depth);
        if (!batchHasBegun)
            batch.End();
    }
}
