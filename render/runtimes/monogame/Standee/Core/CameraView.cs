using System;
using System.Numerics;

namespace Standee;

/// <summary>A camera, placed in the world and fitted to a frame.</summary>
internal sealed class CameraView
{
    /// <summary>How far a sphere of radius 1 reaches past a side of the view, measured along right and up.</summary>
    private readonly Vec2 slant;
    private readonly double snappingReach;

    public CameraView(CameraNode camera, Vec3 eye, Basis turn, FrameRequest frame)
    {
        (Camera, Eye, Turn) = (camera, eye, turn);
        static int Pixel(double fraction, int size) => (int)Math.Floor(fraction * size + 0.5);
        var (x, y, width, height) = camera.Viewport;
        var (left, bottom) = (Pixel(x, frame.Width), Pixel(y, frame.Height));
        var (right, top) =
            (Math.Max(Pixel(x + width, frame.Width), left), Math.Max(Pixel(y + height, frame.Height), bottom));
        Viewport = new(left, frame.Height - top, right - left, top - bottom);

        double rows = Math.Max(Viewport.Height, 1);
        double half = !IsOrthographic ? Math.Tan(double.DegreesToRadians(camera.Fov) / 2)
            : camera.Sizing == CameraSizing.Pixels ? rows * camera.UnitsPerPixel / 2 : camera.Height / 2;
        HalfSize = new(half * Math.Max(Viewport.Width, 1) / rows, half);
        slant = IsOrthographic ? new(1, 1) : new(double.Hypot(HalfSize.X, 1), double.Hypot(HalfSize.Y, 1));
        if (Snaps)
            Eye += StepToWholePixel(new Vec2(eye.Dot(turn.X), eye.Dot(turn.Y)) - HalfSize);
        // A sprite that is nearly edge-on slides ten times as far as it is seen to.
        snappingReach = Snaps ? 10 * PixelSizeAt(0) : 0;
    }

    public CameraNode Camera { get; }
    public Vec3 Eye { get; }
    /// <summary>Its rotation. The axes are its right, up and back.</summary>
    public Basis Turn { get; }
    public Area Viewport { get; }
    /// <summary>Half of the width and height that it sees: at depth 1 under perspective.</summary>
    public Vec2 HalfSize { get; }
    public bool IsOrthographic => Camera.Projection == CameraProjection.Orthographic;
    public bool Snaps => Camera.Snap && IsOrthographic;

    /// <summary>The sorted pass subtracts <c>Shift + w · PerW</c> from each clip-space z.</summary>
    private (double Shift, double PerW) DepthBias => (
        (IsOrthographic ? 1 : Camera.Near * Camera.Far) / (Camera.Far - Camera.Near) * PixelSizeAt(1) / 8,
            1.0 / (1 << 21));

    /// <summary>A clip-space z as this pass has it. The bias never pushes a point through the near plane.</summary>
    public double Biased(double z, double w, DrawPass pass)
    {
        var (shift, perW) = DepthBias;
        return pass == DrawPass.Sorted ? Math.Max(z - shift - w * perW, z >= 0 ? 0 : double.MinValue) : z;
    }

    /// <summary>The step in the world that rounds lengths along right and up to whole pixels.</summary>
    public Vec3 StepToWholePixel(Vec2 lengths)
    {
        // The 1/64 keeps a half pixel, which is common, from rounding either way.
        static double Step(double pixels) => Math.Floor(pixels + 0.5 + 1.0 / 64) - pixels;
        double pixel = PixelSizeAt(0);
        return Turn.X * (Step(lengths.X / pixel) * pixel) + Turn.Y * (Step(lengths.Y / pixel) * pixel);
    }

    public double DepthOf(Vec3 point) => (Eye - point).Dot(Turn.Z);

    /// <summary>The height of one pixel at this depth, in world units.</summary>
    public double PixelSizeAt(double depth) => 2 * HalfSize.Y * ClipWAt(depth) / Math.Max(Viewport.Height, 1);

    /// <summary>The clip-space w at this depth.</summary>
    public double ClipWAt(double depth) => IsOrthographic ? 1 : depth;

    /// <summary>The clip-space z at this depth.</summary>
    public double ClipDepthAt(double depth) =>
        (depth - Camera.Near) / (Camera.Far - Camera.Near) * ClipWAt(Camera.Far);

    public (double X, double Y, double Z, double W) ToClip(Vec3 point)
    {
        Vec3 seen = Turn.ToLocal(point - Eye);
        return (seen.X / HalfSize.X, seen.Y / HalfSize.Y, ClipDepthAt(-seen.Z), ClipWAt(-seen.Z));
    }

    /// <summary>To pixels. Under perspective, a point nearer than the near plane counts as on it.</summary>
    public Vec2 Project(Vec3 point)
    {
        var (x, y, _, w) = ToClip(point);
        double clipW = ClipWAt(Math.Max(w, Camera.Near));
        return new(Viewport.X + (1 + x / clipW) / 2 * Viewport.Width,
            Viewport.Y + (1 - y / clipW) / 2 * Viewport.Height);
    }

    /// <summary>Frustum culling: false only when all of the points are beyond one side of the view.</summary>
    public bool MaySee(ReadOnlySpan<Vec3> points)
    {
        int sides = ~0;
        foreach (Vec3 point in points)
        {
            var (x, y, z, w) = ToClip(point);
            sides &= (x < -w ? 1 : 0) | (x > w ? 2 : 0) | (y < -w ? 4 : 0) | (y > w ? 8 : 0) | (z < 0 ? 16 : 0)
                | (z > w ? 32 : 0);
        }
        return sides == 0;
    }

    /// <summary>A quicker test, of a sphere around the points. It is never false where the other is true.</summary>
    public bool MaySee(Vec3 center, double radius)
    {
        Vec3 seen = Turn.ToLocal(center - Eye);
        double depth = -seen.Z, w = ClipWAt(depth), reach = radius * 1.001 + snappingReach;
        bool isOutside = Math.Abs(seen.X) - reach * slant.X > HalfSize.X * w
            || Math.Abs(seen.Y) - reach * slant.Y > HalfSize.Y * w
            || depth + reach < Camera.Near || depth - reach > Camera.Far;
        return !isOutside;
    }

    public Matrix4x4 ViewMatrix() => Turn.Transposed.ToMatrix(-Turn.ToLocal(Eye));

    /// <summary>With the depth bias of that pass.</summary>
    public Matrix4x4 ProjectionMatrix(DrawPass pass)
    {
        var (shift, perW) = pass == DrawPass.Sorted ? DepthBias : default;
        Matrix4x4 projection = ProjectionMatrix();
        projection.M33 -= (float)perW * projection.M34;
        projection.M43 -= (float)(shift + perW * projection.M44);
        return projection;
    }

    public Matrix4x4 ProjectionMatrix() => new()
    {
        M11 = (float)(1 / HalfSize.X),
        M22 = (float)(1 / HalfSize.Y),
        M33 = (float)(ClipDepthAt(0) - ClipDepthAt(1)),
        M43 = (float)ClipDepthAt(0),
        M34 = IsOrthographic ? 0 : -1,
        M44 = IsOrthographic ? 1 : 0,
    };
}
