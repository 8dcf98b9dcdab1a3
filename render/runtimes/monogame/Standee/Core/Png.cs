using System;
using System.Buffers.Binary;
using System.IO;
using System.IO.Compression;

namespace Standee;

/// <summary>The engine decodes a picture only when it is drawn, which is too late to refuse a reload.</summary>
internal static class Png
{
    private const int HeaderEnd = 33, LargestSide = 16384;

    /// <exception cref="InvalidDataException">The file is cut short, or its texels do not unpack.</exception>
    public static void CheckWhole(byte[] bytes)
    {
        using MemoryStream packed = PackedTexels(bytes);
        long width = NumberAt(bytes, 16), height = NumberAt(bytes, 20);
        int channels = bytes[25] switch { 0 or 3 => 1, 4 => 2, 2 => 3, 6 => 4, _ => 0 };
        if (width is 0 or > LargestSide || height is 0 or > LargestSide || channels == 0
            || bytes[24] is not (1 or 2 or 4 or 8 or 16))
            throw Damaged();
        // Interlacing adds less than 16 bytes to a row.
        long least = height * (1 + (width * channels * bytes[24] + 7) / 8), most = least + 16 * height, unpacked = 0;
        using var texels = new ZLibStream(packed, CompressionMode.Decompress);
        var buffer = new byte[1 << 16];
        try
        {
            while (unpacked <= most && texels.Read(buffer) is > 0 and var count)
                unpacked += count;
        }
        catch (Exception error) when (error is InvalidDataException or IOException)
        {
            throw Damaged();
        }
        if (unpacked < least)
            throw Damaged();
    }

    private static MemoryStream PackedTexels(byte[] bytes)
    {
        var packed = new MemoryStream();
        for (int at = HeaderEnd; at + 12 <= bytes.Length && NumberAt(bytes, at) <= bytes.Length - at - 12;)
        {
            int length = (int)NumberAt(bytes, at);
            ReadOnlySpan<byte> type = bytes.AsSpan(at + 4, 4);
            if (type.SequenceEqual("IDAT"u8))
                packed.Write(bytes, at + 8, length);
            if (type.SequenceEqual("IEND"u8))
            {
                packed.Position = 0;
                return packed;
            }
            at += length + 12;
        }
        throw new InvalidDataException("the picture is cut short");
    }

    private static long NumberAt(byte[] bytes, int at) => BinaryPrimitives.ReadUInt32BigEndian(bytes.AsSpan(at));

    private static InvalidDataException Damaged() => new("the picture is damaged");
}
