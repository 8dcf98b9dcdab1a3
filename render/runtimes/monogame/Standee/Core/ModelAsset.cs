using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace Standee;

/// <summary>The colour is in sRGB, and is not premultiplied.</summary>
internal record struct MeshVertex(Vector3 Position, Vector3 Normal, Vector2 Uv, Vector4 Color);

internal enum AlphaMode { Opaque, Mask, Blend }
internal enum Wrap { Repeat, Clamp, Mirror }

internal readonly record struct Sampling(bool Nearest, bool Mipmaps, Wrap U, Wrap V, bool KeepCoverage = false);

/// <summary>
/// Triangles in the model's own space, whose vertices hold the material's colour. Both sides are drawn.
/// </summary>
internal sealed class Mesh(MeshVertex[] vertices, int[] indices)
{
    public MeshVertex[] Vertices => vertices;
    public int[] Indices => indices;
    public ImageFile? Texture { get; init; }
    public Sampling Sampling { get; init; }
    public AlphaMode AlphaMode { get; init; }
    public double AlphaCutoff { get; init; }
    public DrawPass Pass => AlphaMode == AlphaMode.Blend ? DrawPass.Sorted : DrawPass.Solid;
}

public sealed class ModelAsset
{
    internal ModelAsset(IReadOnlyList<Mesh> meshes)
    {
        Meshes = meshes;
        var points = meshes.SelectMany(mesh => mesh.Indices.Select(index => mesh.Vertices[index].Position)).ToList();
        Vector3 min = points.Aggregate(Vector3.Min), max = points.Aggregate(Vector3.Max);
        Corners = [.. Enumerable.Range(0, 8).Select(bits =>
            new Vec3(((bits & 1) == 0 ? min : max).X, ((bits & 2) == 0 ? min : max).Y,
                ((bits & 4) == 0 ? min : max).Z))];
    }

    internal IReadOnlyList<Mesh> Meshes { get; }
    /// <summary>The eight corners of its bounding box.</summary>
    internal IReadOnlyList<Vec3> Corners { get; }
    internal AssetShapeKeys? Shape { get; private set; }

    /// <summary>Assets that name the same file may have different shapes. They still share their meshes.</summary>
    internal ModelAsset WithShape(AssetShapeKeys? shape)
    {
        if (shape == null)
            return this;
        var copy = (ModelAsset)MemberwiseClone();
        copy.Shape = shape;
        return copy;
    }

    internal static ModelAsset Plane() => OfSquares([(Vector3.Zero, Vector3.UnitY)]);

    internal static ModelAsset Box() => OfSquares(
        new[] { Vector3.UnitX, Vector3.UnitY, Vector3.UnitZ }
            .SelectMany(axis => new[] { -axis, axis })
            .Select(normal => ((Vector3.UnitY + normal) / 2, normal)));

    private static ModelAsset OfSquares(IEnumerable<(Vector3 Center, Vector3 Normal)> squares)
    {
        List<MeshVertex> vertices = [];
        foreach (var (center, normal) in squares)
        {
            Vector3 x = new Vector3(normal.Y, normal.Z, normal.X) / 2, y = Vector3.Cross(normal, x);
            Vector3[] corners = [-x - y, x - y, x + y, -x - y, x + y, y - x];
            vertices.AddRange(corners.Select(corner => new MeshVertex(center + corner, normal, default, Vector4.One)));
        }
        return new([new Mesh([.. vertices], [.. Enumerable.Range(0, vertices.Count)])]);
    }
}
