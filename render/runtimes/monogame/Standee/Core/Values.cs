using System;
using System.Numerics;

namespace Standee;

/// <summary>Two doubles.</summary>
public readonly record struct Vec2(double X, double Y)
{
    public static Vec2 operator +(Vec2 a, Vec2 b) => new(a.X + b.X, a.Y + b.Y);
    public static Vec2 operator -(Vec2 a, Vec2 b) => new(a.X - b.X, a.Y - b.Y);
    public static Vec2 operator *(Vec2 a, double factor) => new(a.X * factor, a.Y * factor);
    public static Vec2 operator /(Vec2 a, double divisor) => new(a.X / divisor, a.Y / divisor);

    internal double Length => Math.Sqrt(Dot(this));
    internal double Dot(Vec2 b) => X * b.X + Y * b.Y;
    internal double Cross(Vec2 b) => X * b.Y - Y * b.X;
}

/// <summary>Three doubles, so that distances tie exactly as they do in the editor.</summary>
public readonly record struct Vec3(double X, double Y, double Z)
{
    public static Vec3 operator +(Vec3 a, Vec3 b) => new(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
    public static Vec3 operator -(Vec3 a, Vec3 b) => new(a.X - b.X, a.Y - b.Y, a.Z - b.Z);
    public static Vec3 operator -(Vec3 a) => new(-a.X, -a.Y, -a.Z);
    public static Vec3 operator *(Vec3 a, double factor) => new(a.X * factor, a.Y * factor, a.Z * factor);

    internal double Length => Math.Sqrt(Dot(this));
    internal double Dot(Vec3 b) => X * b.X + Y * b.Y + Z * b.Z;
    internal Vec3 Cross(Vec3 b) => new(Y * b.Z - Z * b.Y, Z * b.X - X * b.Z, X * b.Y - Y * b.X);

    /// <summary>Null when it is too short to have a direction.</summary>
    internal Vec3? Unit()
    {
        double length = Length;
        return length < 1e-4 ? null : new Vec3(X / length, Y / length, Z / length);
    }
}

/// <summary>A colour as it is stored: not premultiplied, and not in linear light.</summary>
public readonly record struct Rgba(byte R, byte G, byte B, byte A = 255)
{
    internal static Rgba White => new(255, 255, 255);

    /// <summary>Takes #rrggbb or #rrggbbaa.</summary>
    internal static Rgba FromHex(string hex)
    {
        byte[] bytes = Convert.FromHexString(hex[1..] + "ff");
        return new(bytes[0], bytes[1], bytes[2], bytes[3]);
    }

    internal string Hex => $"#{R:x2}{G:x2}{B:x2}" + (A == 255 ? "" : $"{A:x2}");
    internal Vector4 Unit => new Vector4(R, G, B, A) / 255;
}

/// <summary>A rectangle of whole pixels or texels, from the top left.</summary>
public readonly record struct Area(int X, int Y, int Width, int Height);

/// <summary>A 3 × 3 matrix, held as its three axes.</summary>
internal readonly record struct Basis(Vec3 X, Vec3 Y, Vec3 Z)
{
    public static Basis Identity => new(new(1, 0, 0), new(0, 1, 0), new(0, 0, 1));

    public static Vec3 operator *(Basis a, Vec3 v) => a.X * v.X + a.Y * v.Y + a.Z * v.Z;
    public static Basis operator *(Basis a, Basis b) => new(a * b.X, a * b.Y, a * b.Z);

    public Basis Transposed => new(new(X.X, Y.X, Z.X), new(X.Y, Y.Y, Z.Y), new(X.Z, Y.Z, Z.Z));

    /// <summary>Null when it is flat.</summary>
    public Basis? Inverse()
    {
        double factor = 1 / X.Dot(Y.Cross(Z));
        return double.IsFinite(factor)
            ? new Basis(Y.Cross(Z) * factor, Z.Cross(X) * factor, X.Cross(Y) * factor).Transposed : null;
    }

    /// <summary>Equal but for rounding.</summary>
    public bool IsNear(Basis other) => (X - other.X).Length + (Y - other.Y).Length + (Z - other.Z).Length
        <= 1e-10 * (X.Length + Y.Length + Z.Length);

    public Basis Scaled(Vec3 scale) => new(X * scale.X, Y * scale.Y, Z * scale.Z);

    /// <summary>Ry · Rx · Rz</summary>
    public static Basis Rotation(Vec3 degrees)
    {
        var (x, y, z) = (CosSin(degrees.X), CosSin(degrees.Y), CosSin(degrees.Z));
        return new Basis(new(y.Cos, 0, -y.Sin), new(0, 1, 0), new(y.Sin, 0, y.Cos))
            * new Basis(new(1, 0, 0), new(0, x.Cos, x.Sin), new(0, -x.Sin, x.Cos))
            * new Basis(new(z.Cos, z.Sin, 0), new(-z.Sin, z.Cos, 0), new(0, 0, 1));
    }

    /// <summary>Exact at multiples of 90.</summary>
    public static (double Cos, double Sin) CosSin(double degrees)
    {
        if (degrees == 0)
            return (1, 0);
        var (sin, cos) = Math.SinCos(double.DegreesToRadians(degrees % 360));
        return degrees % 90 == 0 ? (Math.Round(cos), Math.Round(sin)) : (cos, sin);
    }

    /// <summary>Multiplies by the transpose, which for a rotation is the inverse.</summary>
    public Vec3 ToLocal(Vec3 v) => new(X.Dot(v), Y.Dot(v), Z.Dot(v));

    public Matrix4x4 ToMatrix(Vec3 origin) => new(
        (float)X.X, (float)X.Y, (float)X.Z, 0,
        (float)Y.X, (float)Y.Y, (float)Y.Z, 0,
        (float)Z.X, (float)Z.Y, (float)Z.Z, 0,
        (float)origin.X, (float)origin.Y, (float)origin.Z, 1);
}
