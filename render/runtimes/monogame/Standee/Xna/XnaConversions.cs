using Microsoft.Xna.Framework;

namespace Standee.Xna;

/// <summary>From the library's values to the engine's.</summary>
public static class XnaConversions
{
    public static Vector2 ToXna(this Vec2 v) => new((float)v.X, (float)v.Y);

    public static Vector3 ToXna(this Vec3 v) => new((float)v.X, (float)v.Y, (float)v.Z);

    /// <summary>Premultiplied, as BlendState.AlphaBlend wants it.</summary>
    public static Color ToXna(this Rgba color) => Color.FromNonPremultiplied(color.R, color.G, color.B, color.A);

    public static Matrix ToXna(this System.Numerics.Matrix4x4 m) =>
        new(m.M11, m.M12, m.M13, m.M14, m.M21, m.M22, m.M23, m.M24, m.M31, m.M32, m.M33, m.M34, m.M41, m.M42, m.M43,
            m.M44);

    public static BoundingBox ToXna(this WorldBounds bounds) => new(bounds.Min.ToXna(), bounds.Max.ToXna());

    internal static Vector3 Rgb(this Rgba color) => new Vector3(color.R, color.G, color.B) / 255;
}
