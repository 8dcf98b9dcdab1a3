using System.Collections.Generic;
using System.Numerics;

namespace Standee;

/// <summary>The frame to plan, and its size in pixels.</summary>
public readonly record struct FrameRequest(int Width, int Height)
{
    /// <summary>In seconds, for clips.</summary>
    public double Time { get; init; }
    /// <summary>Turns the first camera drawn, with its children, by this many degrees.</summary>
    public double Orbit { get; init; }
    /// <summary>Plans this camera alone.</summary>
    public CameraNode? Camera { get; init; }
    /// <summary>Keeps what is outside the view, too.</summary>
    public bool All { get; init; }
}

/// <summary>Solid tests and writes depth, Sorted only tests it, and Top does neither.</summary>
public enum DrawPass { Solid, Sorted, Top }

/// <summary>What one camera draws. The matrices are XNA's: right-handed, with depth from 0 to 1.</summary>
public sealed class CameraPlan
{
    internal CameraPlan(CameraView fitted, SceneLight light, IReadOnlyList<PlannedDraw> draws) =>
        (Fitted, Light, Draws) = (fitted, light, draws);

    public CameraNode Camera => Fitted.Camera;
    /// <summary>From the top left of the frame, as XNA counts. It may reach outside the frame.</summary>
    public Area Viewport => Fitted.Viewport;
    public Matrix4x4 View => Fitted.ViewMatrix();
    public Matrix4x4 Projection => Fitted.ProjectionMatrix();
    /// <summary>In order. A model with translucent and other meshes is listed in both of their passes.</summary>
    public IReadOnlyList<PlannedDraw> Draws { get; }

    internal CameraView Fitted { get; }
    internal SceneLight Light { get; }

    /// <summary>Where a point of the world is seen, in pixels from the top left of the frame.</summary>
    public Vec2 Project(Vec3 point) => Fitted.Project(point);
}

/// <summary>
/// A <see cref="SpriteDraw"/>, a <see cref="ModelDraw"/>, or the game's own <see cref="CustomDraw"/>.
/// </summary>
public abstract class PlannedDraw
{
    private protected PlannedDraw(Item item) => Item = item;

    public DrawPass Pass { get; internal init; }
    /// <summary>Inside (0, 1) and higher in front, for SpriteSortMode.FrontToBack.</summary>
    public double LayerDepth { get; internal init; }

    internal Item Item { get; }
}

public sealed class SpriteDraw : PlannedDraw
{
    internal SpriteDraw(Item item, ImageFrame frame, Quad quad) : base(item) => (Frame, Quad) = (frame, quad);

    public SpriteNode Sprite => (SpriteNode)Item.Node;
    public ImageFrame Frame { get; }
    public Quad Quad { get; }
    /// <summary>How far down the viewport the sort point is: 0 at the top and 1 at the bottom.</summary>
    public double ZOrder { get; internal init; }
}

public sealed class ModelDraw : PlannedDraw
{
    internal ModelDraw(Item item) : base(item) { }

    public ModelNode Model => (ModelNode)Item.Node;
    public Matrix4x4 World => Item.Basis.ToMatrix(Item.Origin);
}

/// <summary>Where the corners of the untrimmed image are in the world, after flips and fill.</summary>
public readonly record struct Quad(Vec3 BottomLeft, Vec3 BottomRight, Vec3 TopRight, Vec3 TopLeft);
