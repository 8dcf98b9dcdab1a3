using System;
using System.Collections.Generic;
using System.Linq;

namespace Standee;

/// <summary>
/// Who walks: an upright cylinder, whose position is that of its feet. Step is the highest step that it climbs. The
/// shapes of Node and of its descendants do not count.
/// </summary>
public sealed record WalkingBody
{
    private static readonly PlayerKeys Defaults = new();

    public double Radius { get; init; } = Defaults.Radius;
    public double Step { get; init; } = Defaults.Step;
    public double Height { get; init; } = Defaults.Height;
    public Node? Node { get; init; }
}

/// <summary>The scene's "player". Speed is in units a second.</summary>
public sealed record PlayerSettings(Node Node, WalkingBody Body, double Speed, string WalkClip, Vec3? CameraMin,
    Vec3? CameraMax);

/// <summary>BlockedBy is the last node that was in the way.</summary>
public readonly record struct MoveResult(Vec3 Position, Node? BlockedBy);

// A scene's classes, its player and walking.
public sealed partial class Scene
{
    private PlayerSettings? player;
    private CollisionWorld? collision;

    /// <summary>Null when the scene has none, or its node is gone.</summary>
    public PlayerSettings? Player { get => player?.Node.Root == this ? player : null; internal set => player = value; }
    /// <summary>Things walk in XY, and heights do not count.</summary>
    public bool TopDown { get; internal set; }

    /// <summary>For each class, the defaults of its fields.</summary>
    internal Dictionary<string, Dictionary<string, object>> Classes { get; set; } = [];

    /// <summary>In document order.</summary>
    public IReadOnlyList<Node> NodesOfClass(string name) => [.. Descendants().Where(node => node.Class == name)];

    /// <summary>
    /// Where a body, by default the player's, ends that walks along the ground by <paramref name="delta"/>: up steps
    /// and ramps, down any drop, and sliding along what is solid. It moves no node.
    /// </summary>
    /// <exception cref="ArgumentException">A number is not finite, or the body has no radius.</exception>
    public MoveResult Move(Vec3 from, Vec3 delta, WalkingBody? body = null)
    {
        body = Checked(body, from, delta);
        return body.Radius > 0 ? Walking.Move(Collision(), body, from, delta)
            : throw new ArgumentException("a body that moves needs a radius above 0");
    }

    /// <summary>
    /// The highest top at the point that can be stood on, and that is no higher than the ceiling. Null where there is
    /// none, and in a top-down scene.
    /// </summary>
    public double? GroundHeightAt(double x, double z, double ceiling = double.PositiveInfinity) =>
        Walking.GroundHeightAt(Collision(), new(x, z), ceiling);

    /// <summary>
    /// The nodes whose triggers a body, by default the player's, touches there, by ascending id. With a radius and a
    /// height of 0 it is a point.
    /// </summary>
    /// <exception cref="ArgumentException">A number is not finite.</exception>
    public IReadOnlyList<Node> TriggersAt(Vec3 position, WalkingBody? body = null) =>
        Walking.TriggersAt(Collision(), Checked(body, position), position);

    private CollisionWorld Collision()
    {
        if (collision?.Scene != this)
            collision = new CollisionWorld(this);
        collision.Update();
        return collision;
    }

    private WalkingBody Checked(WalkingBody? body, params Vec3[] points)
    {
        body ??= Player?.Body ?? new();
        if (!points.All(point => double.IsFinite(point.X) && double.IsFinite(point.Y) && double.IsFinite(point.Z)))
            throw new ArgumentException("a position and a step must be finite");
        double[] sizes = [body.Radius, body.Step, body.Height];
        return sizes.All(size => double.IsFinite(size) && size >= 0) ? body
            : throw new ArgumentException("a body's radius, step and height must be 0 or more");
    }
}
