using System;
using System.Collections.Generic;
using System.Linq;

namespace Standee;

/// <summary>Moves an upright cylinder through a scene's shapes, step by step as Standee's own Play does.</summary>
internal static class Walking
{
    /// <summary>Of the radius. Lengths closer than this count as equal, so that rounding never decides.</summary>
    private const double RelativeSlack = 1e-6;
    private const int MaxPushes = 8;
    /// <summary>One move covers at most this many radii, and drops the rest of a longer one.</summary>
    private const int MaxRadiiInMove = 2048;

    private readonly record struct Stance(Vec2 At, double Feet);

    /// <summary>How far the body is into one collider.</summary>
    private readonly record struct Overlap(double Depth, Vec2 Normal, Node? Node);

    public static MoveResult Move(CollisionWorld world, WalkingBody body, Vec3 from, Vec3 delta)
    {
        GroundPlane plane = world.Plane;
        Vec2 along = plane.Along(delta);
        double longestStride = body.Radius / 2;
        double wanted = Math.Max(Math.Ceiling(along.Length / longestStride - RelativeSlack), 1);
        Vec2 step = along / wanted;
        var stance = new Stance(plane.Along(from), plane.HeightOf(from));
        Node? blockedBy = null;
        for (int stride = 0; stride < Math.Min(wanted, 2 * MaxRadiiInMove); stride++)
        {
            var surroundings = new Surroundings(world, body, stance.At);
            if (stride == 0)
            {
                // It may have been put inside something, or in the air.
                stance = stance with { Feet = surroundings.FeetAt(stance) };
                Vec2 push = surroundings.PushedFree(stance, ref blockedBy).At - stance.At;
                if (push.Length > longestStride)
                {
                    stance = stance with { At = stance.At + push * (longestStride / push.Length) };
                    break;
                }
            }
            Stance? next = surroundings.Stride(stance, step, ref blockedBy);
            // Where no push frees the body, as at the side of a bridge, it slides along one of the axes.
            if (step.X != 0)
                next ??= surroundings.Stride(stance, new(step.X, 0), ref blockedBy);
            if (step.Y != 0)
                next ??= surroundings.Stride(stance, new(0, step.Y), ref blockedBy);
            if (next == null)
                break;
            stance = next.Value;
        }
        return new(plane.PointAt(stance.At, stance.Feet), blockedBy);
    }

    public static double? GroundHeightAt(CollisionWorld world, Vec2 point, double ceiling) => world.Plane.IsTopDown
        ? null
        : world.Near(point, 0, ShapeRole.Solid)
            .Where(collider => collider.Climbable && collider.Prism.ContactWith(point).Distance <= 1e-9)
            .Select(collider => (double?)collider.Prism.HeightAt(point))
            .Where(top => top <= ceiling)
            .Max();

    public static List<Node> TriggersAt(CollisionWorld world, WalkingBody body, Vec3 position)
    {
        Vec2 at = world.Plane.Along(position);
        double feet = world.Plane.HeightOf(position);
        bool Touches(Prism prism)
        {
            Contact contact = prism.ContactWith(at);
            bool sharesHeight =
                feet <= prism.HeightAt(contact.Nearest) + 1e-9 && feet + body.Height >= prism.Bottom - 1e-9;
            return contact.Distance <= body.Radius && (world.Plane.IsTopDown || sharesHeight);
        }
        return [.. world.Near(at, body.Radius, ShapeRole.Trigger, body.Node)
            .Where(collider => Touches(collider.Prism)).Select(collider => collider.Node).Distinct()];
    }

    /// <summary>The body among the colliders that one stride can reach.</summary>
    private sealed class Surroundings(CollisionWorld world, WalkingBody body, Vec2 at)
    {
        private readonly double slack = body.Radius * RelativeSlack;
        private readonly bool isTopDown = world.Plane.IsTopDown;
        private readonly List<Collider> colliders = world.Near(at, 2 * body.Radius, ShapeRole.Solid, body.Node);

        /// <summary>
        /// Null when the body does not fit there. A stride that ends free of everything and is no longer than the
        /// radius cannot have crossed a wall, however thin.
        /// </summary>
        public Stance? Stride(Stance from, Vec2 step, ref Node? blockedBy)
        {
            Stance to = PushedFree(new(from.At + step, from.Feet), ref blockedBy);
            to = to with { Feet = FeetAt(to) };
            if ((to.At - from.At).Length > body.Radius)
                return null;
            Overlap overlap = DeepestOverlap(to);
            // One that started inside something may move out of it.
            if (overlap.Depth == 0 || overlap.Depth < DeepestOverlap(from).Depth - slack)
                return to;
            blockedBy = overlap.Node;
            return null;
        }

        public Stance PushedFree(Stance stance, ref Node? blockedBy)
        {
            for (int push = 0; push < MaxPushes && DeepestOverlap(stance) is { Depth: > 0 } overlap; push++)
                (stance, blockedBy) = (stance with { At = stance.At + overlap.Normal * overlap.Depth }, overlap.Node);
            return stance;
        }

        /// <summary>
        /// The top under the body's middle. But it stays on a ledge that it still touches, where the ledge would be in
        /// its way once it had dropped.
        /// </summary>
        public double FeetAt(Stance stance)
        {
            if (isTopDown)
                return stance.Feet;
            double floor = stance.Feet + body.Step + slack >= 0 ? 0 : stance.Feet;
            double under = SupportAt(stance.At, stance.Feet) ?? floor;
            double feet = under;
            foreach (var (_, prism, climbable) in colliders)
            {
                Contact contact = prism.ContactWith(stance.At);
                double top = WalkedTop(prism, contact.Nearest);
                if (climbable && contact.Distance < body.Radius - slack && CanStepOn(prism, top, stance.Feet)
                    && !CanStepOn(prism, top, under))
                    feet = Math.Max(feet, top);
            }
            return feet;
        }

        private static double WalkedTop(Prism prism, Vec2 point) => prism.IsSteep ? prism.Top : prism.HeightAt(point);

        /// <summary>A slope may be met a radius ahead of the feet, where it is that much higher.</summary>
        private bool CanStepOn(Prism prism, double top, double feet) =>
            top <= feet + body.Step + (prism.IsSteep ? 0 : prism.Slope.Length * body.Radius * 2) + slack;

        /// <summary>The highest top at the point that the feet can reach.</summary>
        private double? SupportAt(Vec2 point, double feet)
        {
            double? highest = null;
            foreach (var (_, prism, climbable) in colliders)
            {
                double top = WalkedTop(prism, point);
                if (climbable && (highest == null || top > highest) && CanStepOn(prism, top, feet)
                    && prism.ContactWith(point).Distance <= slack)
                    highest = top;
            }
            return highest;
        }

        /// <summary>
        /// What cannot be climbed is in the way however low it is, unless something covers it, as a bridge does water.
        /// </summary>
        private bool IsInTheWay(Collider collider, Contact contact, double feet)
        {
            Prism prism = collider.Prism;
            if (isTopDown)
                return true;
            if (prism.Bottom >= feet + body.Height - slack)
                return false;
            if (collider.Climbable)
                return !CanStepOn(prism, WalkedTop(prism, contact.Nearest), feet);
            double? cover = SupportAt(contact.Nearest - contact.Normal * (slack * 1000), feet);
            return cover == null || cover < prism.Top - slack;
        }

        /// <summary>Its depth is 0 when the body is free.</summary>
        private Overlap DeepestOverlap(Stance stance)
        {
            Overlap deepest = default;
            foreach (Collider collider in colliders)
            {
                Contact contact = collider.Prism.ContactWith(stance.At);
                double depth = body.Radius - contact.Distance;
                if (depth > deepest.Depth + slack && IsInTheWay(collider, contact, stance.Feet))
                    deepest = new(depth, contact.Normal, collider.Node);
            }
            return deepest;
        }
    }
}
