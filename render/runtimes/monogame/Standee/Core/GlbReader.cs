using System;
using System.Buffers.Binary;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Numerics;
using System.Runtime.InteropServices;
using System.Text.Json;

namespace Standee;

/// <summary>Reads plain GLB files, such as those of a bundle, and refuses the others.</summary>
internal sealed class GlbReader(JsonKeys gltf, ReadOnlyMemory<byte> binary)
{
    private const int UnsignedByte = 5121, UnsignedShort = 5123;
    private const int Nearest = 9728, Linear = 9729, ClampToEdge = 33071, MirroredRepeat = 33648;

    private readonly Dictionary<string, JsonKeys[]> lists = [];
    private readonly Dictionary<int, ImageFile> images = [];

    public static ModelAsset Read(byte[] bytes)
    {
        Require(bytes.AsSpan().StartsWith("glTF"u8), "it is not a GLB file");
        try
        {
            int length = BinaryPrimitives.ReadInt32LittleEndian(bytes.AsSpan(12));
            using var document = JsonDocument.Parse(bytes.AsMemory(20, length));
            return new GlbReader(new JsonKeys(document.RootElement, ""), bytes.AsMemory(28 + length)).ReadModel();
        }
        catch (Exception error) when (error is JsonException or ArgumentException or IndexOutOfRangeException
            or InvalidOperationException or OverflowException)
        {
            throw new InvalidDataException("the model is damaged", error);
        }
    }

    private static void Require(bool isPlain, string otherwise)
    {
        if (!isPlain)
            throw new InvalidDataException($"{otherwise}; {AssetReader.ExportBundle}");
    }

    /// <summary>glTF keeps colours in linear light.</summary>
    private static Vector4 Stored(ReadOnlySpan<float> color)
    {
        static float Channel(float value) =>
            value >= 1 ? 1 : value <= 0.0031308f ? value * 12.92f : 1.055f * MathF.Pow(value, 1 / 2.4f) - 0.055f;
        return new(Channel(color[0]), Channel(color[1]), Channel(color[2]), color.Length > 3 ? color[3] : 1);
    }

    /// <summary>An item of one of the file's lists, or an empty object when the index is null.</summary>
    private JsonKeys Item(string list, int? index)
    {
        if (!lists.TryGetValue(list, out JsonKeys[]? items))
            lists[list] = items = gltf.Objects(list);
        return index is int at ? items[at] : new JsonKeys(default, list);
    }

    private ModelAsset ReadModel()
    {
        Require(!gltf.Has("extensionsRequired") && !gltf.Has("skins"), "it has a skin or needs an extension");
        SortedList<int, Matrix4x4> poses = [];
        double[] roots = Item("scenes", gltf.Whole("scene") ?? 0).Numbers("nodes") ?? [];
        Stack<(double Index, Matrix4x4 Parent)> waiting = new(roots.Select(index => (index, Matrix4x4.Identity)));
        while (waiting.TryPop(out var next))
        {
            JsonKeys node = Item("nodes", (int)next.Index);
            Matrix4x4 world = LocalMatrix(node) * next.Parent;
            poses.Add((int)next.Index, world);
            foreach (double child in node.Numbers("children") ?? [])
                waiting.Push((child, world));
        }
        return new([.. poses.SelectMany(pose =>
            Item("meshes", Item("nodes", pose.Key).Whole("mesh")).Objects("primitives")
                .Select(primitive => ReadMesh(primitive, pose.Value)))]);
    }

    private static float[]? Floats(JsonKeys keys, string key, int count) =>
        keys.Numbers(key, count)?.Select(value => (float)value).ToArray();

    private static Matrix4x4 LocalMatrix(JsonKeys node) => Floats(node, "matrix", 16) is { } matrix
        ? MemoryMarshal.Cast<float, Matrix4x4>(matrix)[0]
        : Matrix4x4.CreateScale(new Vector3(Floats(node, "scale", 3) ?? [1, 1, 1]))
            * Matrix4x4.CreateFromQuaternion(
                MemoryMarshal.Cast<float, Quaternion>(Floats(node, "rotation", 4) ?? [0, 0, 0, 1])[0])
            * Matrix4x4.CreateTranslation(new Vector3(Floats(node, "translation", 3) ?? [0, 0, 0]));

    private Mesh ReadMesh(JsonKeys primitive, Matrix4x4 world)
    {
        JsonKeys attributes = primitive.Object("attributes"), material = Item("materials", primitive.Whole("material"));
        JsonKeys surface = material.Object("pbrMetallicRoughness"), reference = surface.Object("baseColorTexture");
        Require(primitive.Whole("mode") is null or 4 && attributes.Has("NORMAL"),
            "a mesh is not a list of triangles with normals");
        Require(reference.Whole("texCoord") is null or 0 && !reference.Has("extensions")
            && !material.Object("extensions").Has("KHR_materials_pbrSpecularGlossiness"),
                "a material is not a plain one");

        float[][]? Attribute(string name) =>
            attributes.Whole(name) is int index ? ReadFloats(Item("accessors", index)) : null;
        var (normals, uvs, colors) = (Attribute("NORMAL")!, Attribute("TEXCOORD_0"), Attribute("COLOR_0"));
        Vector4 factor = Stored(Floats(surface, "baseColorFactor", 4) ?? [1, 1, 1, 1]);
        Matrix4x4 forNormals = Matrix4x4.Invert(world, out Matrix4x4 inverse) ? Matrix4x4.Transpose(inverse) : world;
        MeshVertex[] vertices = [.. (Attribute("POSITION") ?? []).Select((position, at) => new MeshVertex(
            Vector3.Transform(new(position), world),
            Vector3.Normalize(Vector3.TransformNormal(new(normals[at]), forNormals)),
            uvs == null ? default : new(uvs[at]),
            colors == null ? factor : factor * Stored(colors[at])))];
        int[] indices = primitive.Whole("indices") is int accessor ? ReadIndices(Item("accessors", accessor))
            : [.. Enumerable.Range(0, vertices.Length)];

        JsonKeys texture = Item("textures", reference.Whole("index")),
            sampler = Item("samplers", texture.Whole("sampler"));
        Wrap WrapOf(string key) => sampler.Whole(key) switch
        {
            ClampToEdge => Wrap.Clamp,
            MirroredRepeat => Wrap.Mirror,
            _ => Wrap.Repeat,
        };
        return new Mesh(vertices, indices)
        {
            Texture = texture.Whole("source") is int source ? ReadImage(source) : null,
            Sampling = new(sampler.Whole("magFilter") == Nearest, sampler.Whole("minFilter") is not (Nearest or Linear),
                WrapOf("wrapS"), WrapOf("wrapT")),
            AlphaMode = material.Text("alphaMode") switch
            {
                "MASK" => AlphaMode.Mask,
                "BLEND" => AlphaMode.Blend,
                _ => AlphaMode.Opaque,
            },
            AlphaCutoff = material.Number("alphaCutoff") ?? 0.5,
        };
    }

    private ImageFile ReadImage(int index)
    {
        if (!images.TryGetValue(index, out ImageFile? image))
            images[index] = image = new(BytesOf(Item("images", index)).ToArray());
        return image;
    }

    private ReadOnlyMemory<byte> BytesOf(JsonKeys user)
    {
        Require(user.Has("bufferView") && !user.Has("sparse"), "some of its data is sparse or in another file");
        JsonKeys view = Item("bufferViews", user.Whole("bufferView"));
        ReadOnlyMemory<byte> bytes = binary.Slice(view.Whole("byteOffset") ?? 0, view.Whole("byteLength") ?? 0);
        return bytes[(user.Whole("byteOffset") ?? 0)..];
    }

    private IEnumerable<ReadOnlyMemory<byte>> ElementsOf(JsonKeys accessor, int width)
    {
        int size = width * SizeOf(accessor);
        ReadOnlyMemory<byte> bytes = BytesOf(accessor);
        int stride = Math.Max(Item("bufferViews", accessor.Whole("bufferView")).Whole("byteStride") ?? 0, size);
        int count = accessor.Whole("count") ?? 0;
        ArgumentOutOfRangeException.ThrowIfGreaterThan(count, bytes.Length);
        return Enumerable.Range(0, count).Select(index => bytes.Slice(index * stride, size));
    }

    private float[][] ReadFloats(JsonKeys accessor)
    {
        int width = accessor.Text("type") switch { "VEC2" => 2, "VEC3" => 3, _ => 4 };
        return [.. ElementsOf(accessor, width).Select(element => SizeOf(accessor) switch
        {
            1 => [.. element.ToArray().Select(value => value / 255f)],
            2 => [.. MemoryMarshal.Cast<byte, ushort>(element.Span).ToArray().Select(value => value / 65535f)],
            _ => MemoryMarshal.Cast<byte, float>(element.Span).ToArray(),
        })];
    }

    private int[] ReadIndices(JsonKeys accessor) =>
        [.. ElementsOf(accessor, 1).Select(element => (int)new BigInteger(element.Span, isUnsigned: true))];

    /// <summary>The size of one component, in bytes.</summary>
    private static int SizeOf(JsonKeys accessor) => accessor.Whole("componentType") switch
    {
        UnsignedByte => 1,
        UnsignedShort => 2,
        _ => 4,
    };
}
