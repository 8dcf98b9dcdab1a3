using System;
using System.Collections.Generic;
using System.Linq;

namespace Standee;

/// <summary>
/// A group, and what every node has. The properties of the nodes mean what the keys of the same names mean in a scene
/// file, and a change to one shows in the next plan.
/// </summary>
public class Node
{
    private List<Node> children = [];

    /// <summary>0 for a node that the game has made.</summary>
    public long Id { get; internal set; }
    public string Name { get; set; } = "";
    public Node? Parent { get; private set; }
    public IReadOnlyList<Node> Children => children;
    public Vec3 Position { get; set; }
    /// <summary>In degrees.</summary>
    public Vec3 Rotation { get; set; }
    public Vec3 Scale { get; set; } = new(1, 1, 1);
    /// <summary>The id of a layer, or null for the parent's.</summary>
    public int? Layer { get; set; }
    public bool Visible { get; set; } = true;
    public int Order { get; set; }
    public double SortOffset { get; set; }
    public bool SortGroup { get; set; }
    public Vec2 Anchor { get; set; } = new(0.5, 0.5);
    /// <summary>The user's own strings, doubles and bools.</summary>
    public Dictionary<string, object> Properties { get; private set; } = [];

    internal string Mention => Name.Length > 0 ? $"\"{Name}\" (node {Id})" : $"node {Id}";

    /// <summary>Makes the node this one's last child, taking it from where it was.</summary>
    public void Add(Node child)
    {
        ArgumentNullException.ThrowIfNull(child);
        for (Node? above = this; above != null; above = above.Parent)
            if (above == child)
                throw new ArgumentException($"{child.Mention} would be in a loop of parents");
        child.Remove();
        child.Parent = this;
        children.Add(child);
    }

    /// <summary>Takes the node and its descendants out of the scene.</summary>
    public void Remove()
    {
        Parent?.children.Remove(this);
        Parent = null;
    }

    /// <summary>A copy of the node and its descendants, which is in no scene until it is added to one.</summary>
    public Node Clone()
    {
        var copy = (Node)MemberwiseClone();
        (copy.Id, copy.Parent, copy.children, copy.Properties) = (0, null, [], new(Properties));
        foreach (Node child in children)
            copy.Add(child.Clone());
        return copy;
    }

    /// <summary>In document order.</summary>
    public IEnumerable<Node> Descendants() => children.SelectMany(child => child.Descendants().Prepend(child));
}

public enum Facing { Fixed, Screen, Camera, Upright, UprightCamera }
public enum SpriteBlend { Alpha, Add, Cutout }
public enum SortPoint { Pivot, Heel, Middle }

public sealed class SpriteNode : Node
{
    /// <summary>With none, the sprite is one white texel.</summary>
    public ImageAsset? Asset { get; set; }
    public string Frame { get; set; } = "";
    public string Clip { get; set; } = "";
    /// <summary>The time, in seconds, at which the clip was at its first step.</summary>
    public double ClipStart { get; set; }
    public Vec2? Size { get; set; }
    public Vec2? Pivot { get; set; }
    public Vec2 Offset { get; set; }
    public bool FlipX { get; set; }
    public bool FlipY { get; set; }
    public double Fill { get; set; } = 1;
    public Vec2 Repeat { get; set; } = new(1, 1);
    public Rgba Tint { get; set; } = Rgba.White;
    public SpriteBlend Blend { get; set; }
    public double AlphaCutoff { get; set; } = 0.5;
    public Facing Facing { get; set; }
    public double Tilt { get; set; }
    public double Roll { get; set; }
    public bool ConstantSize { get; set; }
    public bool UprightDepth { get; set; }
    public bool OnTop { get; set; }
    public SortPoint SortPoint { get; set; }
    public double Heel { get; set; }

    internal bool IsSizedInPixels => ConstantSize && Facing != Facing.Fixed;
}

public sealed class ModelNode : Node
{
    public ModelAsset? Asset { get; set; }
    public Rgba Tint { get; set; } = Rgba.White;
    public bool Unlit { get; set; }
}

public enum CameraProjection { Perspective, Orthographic }
public enum CameraSizing { Height, Pixels }
public enum CameraClear { Color, Depth, None }

public sealed class CameraNode : Node
{
    public CameraProjection Projection { get; set; }
    public double Fov { get; set; } = 45;
    public double Near { get; set; } = 0.1;
    public double Far { get; set; } = 1000;
    public CameraSizing Sizing { get; set; }
    public double Height { get; set; } = 10;
    public double UnitsPerPixel { get; set; } = 1;
    /// <summary>A set bit draws that layer.</summary>
    public uint CullingMask { get; set; } = uint.MaxValue;
    /// <summary>A set bit hides that layer.</summary>
    public uint CulledLayers { get => ~CullingMask; set => CullingMask = ~value; }
    public int Priority { get; set; }
    public CameraClear Clear { get; set; }
    public Rgba Background { get; set; } = new(0, 0, 0);
    /// <summary>Fractions of the frame, from its bottom left.</summary>
    public (double X, double Y, double Width, double Height) Viewport { get; set; } = (0, 0, 1, 1);
}
