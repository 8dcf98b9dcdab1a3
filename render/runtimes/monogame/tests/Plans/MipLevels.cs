using System.Linq;
using Standee;
using Standee.Xna;

namespace Tests;

internal static class MipLevels
{
    /// <summary>The alphas of each level after the first.</summary>
    public static object OfASparsePicture()
    {
        var picture = new Texels(8, 2, [.. "#.#.#...........".Select(texel => texel == '#' ? Rgba.White : default)]);
        object Alphas(bool keepCoverage) =>
            picture.MipLevels(keepCoverage).Skip(1).Select(level => level.Colors.Select(color => (int)color.A));
        return new { plain = Alphas(false), kept = Alphas(true) };
    }
}
