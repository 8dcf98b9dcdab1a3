using System;

namespace Standee;

/// <summary>A sprite as one camera sees it at one time.</summary>
internal static class Sprites
{
    public static ImageFrame FrameOf(Item item, CameraView view, double time)
    {
        var sprite = (SpriteNode)item.Node;
        ImageAsset asset = sprite.Asset ?? ImageAsset.White;
        if (sprite.Clip.Length == 0)
            return asset.FrameNamed(sprite.Frame);
        return asset.Clips.TryGetValue(sprite.Clip, out Clip? clip)
            ? clip.FrameAt(DirectionSeen(clip.Directions.Count, item, view), time - sprite.ClipStart)
            : asset.Frames[0];
    }

    public static Quad QuadOf(Item item, ImageFrame frame, CameraView view)
    {
        var sprite = (SpriteNode)item.Node;
        var (x, y, _) = item.Basis;
        if (sprite.Facing != Facing.Fixed)
        {
            var (right, up) = AxesOf(sprite, item, view);
            var (cos, sin) = Basis.CosSin(sprite.Roll);
            (x, y) = ((right * cos + up * sin) * item.Stretch.X, (up * cos - right * sin) * item.Stretch.Y);
        }
        double unit = sprite.IsSizedInPixels ? view.PixelSizeAt(view.DepthOf(item.Origin)) : 1;
        var (size, pivot) = (SizeOf(sprite, frame), sprite.Pivot ?? frame.Pivot);
        Vec3 across = x * (size.X * (sprite.FlipX ? -unit : unit)),
            upward = y * (size.Y * (sprite.FlipY ? -unit : unit));
        Vec3 corner = item.Origin + x * sprite.Offset.X + y * sprite.Offset.Y - across * pivot.X - upward * pivot.Y;
        if (view.Snaps)
            corner += SnappingStep(corner, across.Cross(upward), view);
        Vec3 filled = across * Math.Clamp(sprite.Fill, 0, 1);
        return new(corner, corner + filled, corner + filled + upward, corner + upward);
    }

    /// <summary>No corner is farther than this from the origin, from any view and at any time.</summary>
    public static double ReachOf(Item item)
    {
        var sprite = (SpriteNode)item.Node;
        if (sprite.IsSizedInPixels)
            return double.PositiveInfinity;
        ImageAsset asset = sprite.Asset ?? ImageAsset.White;
        if (sprite.Clip.Length == 0)
            return ReachWith(item, asset.FrameNamed(sprite.Frame));
        if (!asset.Clips.TryGetValue(sprite.Clip, out Clip? clip))
            return ReachWith(item, asset.Frames[0]);
        double reach = 0;
        foreach (ImageFrame frame in clip.Frames)
            reach = Math.Max(reach, ReachWith(item, frame));
        return reach;
    }

    /// <summary>Whether <see cref="SortPointOf"/> depends on the time and the view.</summary>
    public static bool SortPointFollowsClip(Node node) =>
        node is SpriteNode { SortPoint: not SortPoint.Pivot, IsSizedInPixels: false, Clip.Length: > 0 };

    /// <summary>The world point by which a node is sorted.</summary>
    public static Vec3 SortPointOf(Item item, CameraView view, double time)
    {
        if (item.Node is not SpriteNode { SortPoint: not SortPoint.Pivot, IsSizedInPixels: false } sprite)
            return item.Origin;
        ImageFrame frame = FrameOf(item, view, time);
        double v = sprite.SortPoint == SortPoint.Heel ? sprite.Heel / frame.Size.Height : 0.5;
        double height = (v - (sprite.Pivot ?? frame.Pivot).Y) * SizeOf(sprite, frame).Y + sprite.Offset.Y;
        return item.Origin + new Vec3(0, height * item.Stretch.Y, 0);
    }

    /// <summary>The clip-space position of a corner, with upright depth and the depth bias.</summary>
    public static (double X, double Y, double Z, double W) ToClip(SpriteDraw draw, Vec3 corner, CameraView view)
    {
        var (x, y, z, w) = view.ToClip(corner);
        if (draw.Sprite is { UprightDepth: true, Facing: not Facing.Fixed } && z > 0)
        {
            double depth = UprightDepthOf(corner, draw.Item, view);
            z = view.ClipDepthAt(depth) / view.ClipWAt(depth) * w;
        }
        return (x, y, view.Biased(z, w, draw.Pass), w);
    }

    private static double ReachWith(Item item, ImageFrame frame)
    {
        static double Extent(double size, double pivot, double offset) =>
            Math.Abs(size) * (Math.Abs(pivot - 0.5) + 0.5) + Math.Abs(offset);
        var sprite = (SpriteNode)item.Node;
        var (size, pivot) = (SizeOf(sprite, frame), sprite.Pivot ?? frame.Pivot);
        var (x, y) = sprite.Facing == Facing.Fixed ? (item.Basis.X.Length, item.Basis.Y.Length)
            : (Math.Abs(item.Stretch.X), Math.Abs(item.Stretch.Y));
        return x * Extent(size.X, pivot.X, sprite.Offset.X) + y * Extent(size.Y, pivot.Y, sprite.Offset.Y);
    }

    /// <summary>The step within a sprite's plane that puts its corner on a corner of a pixel.</summary>
    private static Vec3 SnappingStep(Vec3 corner, Vec3 normal, CameraView view)
    {
        double facing = normal.Dot(view.Turn.Z);
        if (Math.Abs(facing) <= 0.1 * normal.Length)
            return default;
        Vec3 seen = view.Turn.ToLocal(corner - view.Eye);
        Vec3 step = view.StepToWholePixel(new Vec2(seen.X, seen.Y) + view.HalfSize);
        return step - view.Turn.Z * (step.Dot(normal) / facing);
    }

    private static Vec2 SizeOf(SpriteNode sprite, ImageFrame frame)
    {
        double texelsPerUnit = sprite.IsSizedInPixels ? 1 : sprite.Asset?.PixelsPerUnit ?? 1;
        return sprite.Size ?? new(frame.Size.Width / texelsPerUnit, frame.Size.Height / texelsPerUnit);
    }

    private static Vec3 TowardCamera(Item item, CameraView view) =>
        (view.IsOrthographic ? null : (view.Eye - item.Origin).Unit()) ?? view.Turn.Z;

    private static Vec3 UprightRight(Vec3 axis, Vec3 toward, CameraView view) =>
        axis.Cross(toward).Unit() ?? (view.Turn.X - axis * view.Turn.X.Dot(axis)).Unit() ?? view.Turn.Y;

    private static (Vec3 Right, Vec3 Up) AxesOf(SpriteNode sprite, Item item, CameraView view)
    {
        Vec3 toward = sprite.Facing == Facing.Upright ? view.Turn.Z : TowardCamera(item, view);
        if (sprite.Facing == Facing.Camera && view.Turn.Y.Cross(toward).Unit() is { } side)
            return (side, toward.Cross(side));
        if (sprite.Facing is Facing.Screen or Facing.Camera)
            return (view.Turn.X, view.Turn.Y);
        Vec3 axis = item.Turn.Y, right = UprightRight(axis, toward, view), normal = right.Cross(axis);
        if (sprite.Tilt <= 0)
            return (right, axis);
        double elevation = double.RadiansToDegrees(Math.Atan2(toward.Dot(axis), toward.Dot(normal)));
        var (cos, sin) = Basis.CosSin(Math.Clamp(elevation, -sprite.Tilt, sprite.Tilt));
        return (right, axis * cos - normal * sin);
    }

    /// <summary>Which of a clip's lists of frames the camera sees.</summary>
    private static int DirectionSeen(int count, Item item, CameraView view)
    {
        Vec3 local = item.Turn.ToLocal(TowardCamera(item, view));
        if (double.Hypot(local.X, local.Z) < 1e-4)
            local = item.Turn.ToLocal(-view.Turn.Y);
        double degrees = double.RadiansToDegrees(Math.Atan2(local.X, local.Z));
        long millidegrees = (long)Math.Floor((degrees < 0 ? degrees + 360 : degrees) * 1000 + 0.5);
        return (int)((millidegrees * count + 180_000) / 360_000 % count);
    }

    /// <summary>The depth at which the point's ray meets the plane of an upright billboard.</summary>
    private static double UprightDepthOf(Vec3 point, Item item, CameraView view)
    {
        double own = view.DepthOf(point);
        Vec3 normal = UprightRight(item.Turn.Y, view.Turn.Z, view).Cross(item.Turn.Y);
        double approach = (view.IsOrthographic ? -view.Turn.Z : (point - view.Eye) * (1 / own)).Dot(normal);
        if (TowardCamera(item, view).Dot(normal) <= Basis.CosSin(5).Sin || approach >= 0)
            return own;
        return Math.Min(Math.Max(own - (point - item.Origin).Dot(normal) / approach, view.Camera.Near), own);
    }
}
