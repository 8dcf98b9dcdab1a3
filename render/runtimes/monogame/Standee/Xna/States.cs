using System;
using Microsoft.Xna.Framework.Graphics;

namespace Standee.Xna;

/// <summary>The device states that the painters share.</summary>
internal static class States
{
    public static BlendState NoColor { get; } = new() { ColorWriteChannels = ColorWriteChannels.None };
    /// <summary>Replaces the colour, and leaves the frame's alpha as it is.</summary>
    public static BlendState Cover { get; } =
        new() { AlphaSourceBlend = Blend.Zero, AlphaDestinationBlend = Blend.One };
    /// <summary>
    /// For the far plane, where it always passes. FNA does not apply Always as a device's first function.
    /// </summary>
    public static DepthStencilState ResetDepth { get; } = new() { DepthBufferFunction = CompareFunction.GreaterEqual };
    public static DepthStencilState EqualDepth { get; } = new() { DepthBufferFunction = CompareFunction.Equal };

    public static DepthStencilState DepthFor(DrawPass pass) => pass switch
    {
        DrawPass.Solid => DepthStencilState.Default,
        DrawPass.Sorted => DepthStencilState.DepthRead,
        _ => DepthStencilState.None,
    };

    /// <summary>The lowest alpha, from 0 to 255, that passes the alpha test.</summary>
    public static int ReferenceAlpha(double cutoff) => (int)Math.Ceiling(cutoff * 255);
}
