using System;
using System.Numerics;

namespace Standee;

/// <summary>
/// Something that the game draws itself. It is masked and sorted as a translucent sprite in its place would be.
/// <see cref="Scene.AddToLayer"/> and <see cref="Node.Attach"/> make one.
/// </summary>
public sealed class CustomNode(Action<PaintArgs> paint) : Node
{
    private double radius = double.PositiveInfinity;
    private bool onTop;

    /// <summary>The renderer calls it once for each camera that draws the node.</summary>
    public Action<PaintArgs> Paint { get; set; } = paint ?? throw new ArgumentNullException(nameof(paint));
    /// <summary>
    /// All that it draws is within this distance of its origin, in world units. A camera that sees none of that leaves
    /// it out.
    /// </summary>
    public double Radius { get => radius; set => Change(ref radius, value); }
    /// <summary>Drawn last, through anything in front of it.</summary>
    public bool OnTop { get => onTop; set => Change(ref onTop, value); }
}

public sealed class CustomDraw : PlannedDraw
{
    internal CustomDraw(Item item) : base(item) { }

    public CustomNode Node => (CustomNode)Item.Node;
    public Matrix4x4 World => Item.Basis.ToMatrix(Item.Origin);
}

/// <summary>
/// Where to draw a <see cref="CustomNode"/>: the matrices are for an effect, and the rest for a SpriteBatch.
/// </summary>
public sealed class PaintArgs
{
    /// <summary>
    /// <paramref name="projection"/> leads to the device's viewport, whose corner in the frame is given.
    /// </summary>
    internal PaintArgs(CustomDraw draw, CameraPlan camera, Matrix4x4 projection, Vec2 corner)
    {
        (Node, Camera, World, Projection) = (draw.Node, camera, draw.World, projection);
        CameraView view = camera.Fitted;
        var (_, _, z, w) = view.ToClip(draw.Item.Origin);
        Pixel = camera.Project(draw.Item.Origin) - corner;
        PixelsPerUnit = 1 / view.PixelSizeAt(Math.Max(w, view.Camera.Near));
        Depth = z < 0 ? -1 : view.Biased(z, w, draw.Pass) / w;
    }

    public CustomNode Node { get; }
    public CameraPlan Camera { get; }
    public Matrix4x4 World { get; }
    public Matrix4x4 View => Camera.View;
    /// <summary>With the depth bias, so that what lies flat on something solid shows.</summary>
    public Matrix4x4 Projection { get; }
    /// <summary>Where the node's origin is seen, from the top left of the device's viewport.</summary>
    public Vec2 Pixel { get; }
    /// <summary>How many pixels one unit of the world covers there.</summary>
    public double PixelsPerUnit { get; }
    /// <summary>
    /// The layerDepth to give a SpriteBatch: the origin's value in the depth buffer, or the draw's
    /// <see cref="PlannedDraw.LayerDepth"/> when the whole camera is drawn into a batch.
    /// </summary>
    public double Depth { get; internal init; }
}
