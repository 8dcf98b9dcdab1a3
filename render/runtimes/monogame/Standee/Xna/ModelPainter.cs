using System;
using System.Collections.Generic;
using System.Linq;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;

namespace Standee.Xna;

internal sealed class ModelPainter(GraphicsDevice device, Textures textures) : IDisposable
{
    private static readonly VertexDeclaration Layout = new(
        new VertexElement(0, VertexElementFormat.Vector3, VertexElementUsage.Position, 0),
        new VertexElement(12, VertexElementFormat.Vector3, VertexElementUsage.Normal, 0),
        new VertexElement(24, VertexElementFormat.Vector2, VertexElementUsage.TextureCoordinate, 0),
        new VertexElement(32, VertexElementFormat.Vector4, VertexElementUsage.Color, 0));

    private readonly BasicEffect shaded = new(device)
    {
        TextureEnabled = true,
        VertexColorEnabled = true,
        PreferPerPixelLighting = true,
        SpecularColor = Vector3.Zero,
    };
    private readonly AlphaTestEffect cutout =
        new(device) { AlphaFunction = CompareFunction.GreaterEqual, VertexColorEnabled = true };
    private readonly ResourceCache<Mesh, Buffers> buffers = new();

    private sealed class Buffers(GraphicsDevice device, Mesh mesh) : IDisposable
    {
        public VertexBuffer Vertices { get; } = new(device, Layout, mesh.Vertices.Length, BufferUsage.WriteOnly);
        public IndexBuffer Indices { get; } =
            new(device, IndexElementSize.ThirtyTwoBits, mesh.Indices.Length, BufferUsage.WriteOnly);

        public void Dispose()
        {
            Vertices.Dispose();
            Indices.Dispose();
        }
    }

    public void Draw(ModelDraw draw, CameraPlan camera, Matrix crop)
    {
        shaded.World = cutout.World = Invertible(draw.World.ToXna());
        shaded.View = cutout.View = camera.View.ToXna();
        shaded.Projection = cutout.Projection = camera.Fitted.ProjectionMatrix(draw.Pass).ToXna() * crop;

        shaded.LightingEnabled = !draw.Model.Unlit;
        shaded.AmbientLightColor = camera.Light.Ambient.Rgb();
        shaded.DirectionalLight0.DiffuseColor = camera.Light.Color.Rgb();
        shaded.DirectionalLight0.Direction = (camera.Light.Direction.Unit() ?? default).ToXna();
        shaded.DiffuseColor = draw.Model.Tint.Rgb();
        cutout.Alpha = draw.Model.Tint.A / 255f;
        shaded.Alpha = draw.Pass == DrawPass.Sorted ? cutout.Alpha : 1;
        foreach (Mesh mesh in draw.Model.Asset!.Meshes.Where(mesh => mesh.Pass == draw.Pass))
        {
            var alpha = mesh.AlphaMode switch
            {
                AlphaMode.Blend => TextureAlpha.Premultiplied,
                AlphaMode.Mask => TextureAlpha.Straight,
                _ => TextureAlpha.Ignored,
            };
            shaded.Texture = cutout.Texture = textures.Of(mesh.Texture, mesh.Sampling.Mipmaps, alpha);
            if (mesh.AlphaMode == AlphaMode.Mask)
            {
                // No stock effect does both lighting and an alpha test. So one pass writes depth, and a second shades.
                cutout.ReferenceAlpha = States.ReferenceAlpha(mesh.AlphaCutoff);
                DrawMesh(mesh, cutout, States.NoColor, DepthStencilState.Default);
                DrawMesh(mesh, shaded, States.Cover, States.EqualDepth);
            }
            else
            {
                DrawMesh(mesh, shaded, draw.Pass == DrawPass.Sorted ? BlendState.AlphaBlend : States.Cover,
                    States.DepthFor(draw.Pass));
            }
        }
    }

    public void Dispose()
    {
        buffers.Dispose();
        shaded.Dispose();
        cutout.Dispose();
    }

    /// <summary>
    /// BasicEffect inverts the matrix for the normals, so a model that is scaled flat is given a tiny thickness.
    /// </summary>
    private static Matrix Invertible(Matrix world)
    {
        static Vector3 OrThin(Vector3 axis, Vector3 next, Vector3 last) =>
            axis == Vector3.Zero ? Vector3.Cross(next, last) * 1e-9f : axis;
        var (x, y, z) = (world.Right, world.Up, world.Backward);
        (world.Right, world.Up, world.Backward) = (OrThin(x, y, z), OrThin(y, z, x), OrThin(z, x, y));
        return world;
    }

    private void DrawMesh(Mesh mesh, Effect effect, BlendState blend, DepthStencilState depth)
    {
        if (buffers.Find(mesh, mesh) is not { } uploaded)
        {
            uploaded = buffers.Add(mesh, mesh, new(device, mesh));
            uploaded.Vertices.SetData(mesh.AlphaMode != AlphaMode.Blend ? mesh.Vertices
                : Array.ConvertAll(mesh.Vertices,
                vertex => vertex with { Color = (vertex.Color * vertex.Color.W) with { W = vertex.Color.W } }));
            uploaded.Indices.SetData(mesh.Indices);
        }
        effect.CurrentTechnique.Passes[0].Apply();
        (device.BlendState, device.DepthStencilState, device.SamplerStates[0]) =
            (blend, depth, textures.Sampler(mesh.Sampling));
        device.SetVertexBuffer(uploaded.Vertices);
        device.Indices = uploaded.Indices;
#pragma warning disable CS0618 // MonoGame prefers a shorter overload, which FNA lacks.
        device.DrawIndexedPrimitives(PrimitiveType.TriangleList, 0, 0, mesh.Vertices.Length, 0,
            mesh.Indices.Length / 3);
#pragma warning restore CS0618
    }
}
