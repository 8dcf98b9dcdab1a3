using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace Standee;

/// <summary>
/// A shape of the form Heights, in a world where Y is up. Its cells become prisms only when they are asked for.
/// </summary>
internal sealed partial class HeightField(PlacedShape shape) : ISolid
{
    private const int Side = 16;
    private const int MaxHeight = 10_000;

    private static readonly GroundPlane Plane = new(IsTopDown: false);

    private readonly List<double[]?> cells = ParseCells(shape.Cells) ?? [];
    /// <summary>One cell along x, one step up, and one cell along z, in the world.</summary>
    private readonly Basis steps = shape.Basis.Scaled(shape.Size);

    public GroundBox Bounds => GroundBox.Around(
        Enumerable.Range(0, 4).Select(corner => Plane.Along(PointAt((corner & 1) * Side, 0, (corner >> 1) * Side))), 0);

    /// <summary>
    /// The heights of each cell's four corners, row by row, with null for a cell that does not exist. Null when the
    /// text cannot be read.
    /// </summary>
    public static List<double[]?>? ParseCells(string text)
    {
        static double NumberOf(string digits) => double.Parse(digits, CultureInfo.InvariantCulture);
        List<double[]?> cells = [];
        foreach (string word in text.Split([' ', '\t', '\r', '\n'], StringSplitOptions.RemoveEmptyEntries))
        {
            Match run = Run().Match(word);
            double count = run.Groups["count"].Success ? NumberOf(run.Groups["count"].Value) : 1;
            double[] heights = [.. run.Groups["height"].Captures.Select(height => NumberOf(height.Value))];
            if (!run.Success || count < 1 || cells.Count + count > Side * Side
                || heights.Any(height => Math.Abs(height) > MaxHeight))
                return null;
            double[]? corners = heights switch { [] => null, [var all] => [all, all, all, all], _ => heights };
            cells.AddRange(Enumerable.Repeat(corners, (int)count));
        }
        return cells;
    }

    /// <summary>One prism for each planar cell near the box, and two for each bent one, row by row.</summary>
    public IEnumerable<Prism> PrismsNear(GroundBox box)
    {
        Vec2 alongX = Plane.Along(steps.X), alongZ = Plane.Along(steps.Z);
        double area = alongX.Cross(alongZ);
        if (area == 0)
            yield break;
        Vec2[] corners = [box.Least, new(box.Greatest.X, box.Least.Y), new(box.Least.X, box.Greatest.Y), box.Greatest];
        var (first, last) = GroundBox.Around(corners.Select(corner => corner - Plane.Along(shape.Origin))
            .Select(from => new Vec2(from.Cross(alongZ), alongX.Cross(from)) / area), 1e-6);
        for (double z = Math.Max(Math.Floor(first.Y), 0); z <= Math.Min(last.Y, Side - 1); z++)
            for (double x = Math.Max(Math.Floor(first.X), 0); x <= Math.Min(last.X, Side - 1); x++)
                if (cells.ElementAtOrDefault((int)(z * Side + x)) is { } heights)
                    foreach (int[] face in FacesOf(heights))
                        yield return PrismOf(x, z, heights, face);
    }

    /// <summary>
    /// The flat parts of a cell's top, as indices into its corners. A diagonal joins the two nearest in height.
    /// </summary>
    private static int[][] FacesOf(double[] corners)
    {
        if (corners[0] + corners[3] == corners[1] + corners[2])
            return [[0, 2, 3, 1]];
        return Math.Abs(corners[0] - corners[3]) <= Math.Abs(corners[1] - corners[2])
            ? [[0, 2, 3], [0, 3, 1]]
            : [[0, 2, 1], [1, 2, 3]];
    }

    private Prism PrismOf(double x, double z, double[] heights, int[] face)
    {
        Vec3 At(int corner, double height) => PointAt(x + (corner & 1), height, z + (corner >> 1));
        Vec3[] points = [.. face.Select(corner => At(corner, heights[corner]))];
        Vec3 normal = (points[1] - points[0]).Cross(points[2] - points[0]);
        double bottom = Math.Min(points.Min(point => point.Y), face.Min(corner => At(corner, 0).Y));
        return new([.. points.Select(Plane.Along)], 0, bottom, points.Max(point => point.Y), points[0].Y,
            Plane.Along(normal) / -normal.Y);
    }

    private Vec3 PointAt(double x, double height, double z) => shape.Origin + steps * new Vec3(x, height, z);

    [GeneratedRegex(@"\A(-|(?<height>-?[0-9]+)((/(?<height>-?[0-9]+)){3})?)(\*(?<count>[0-9]+))?\z")]
    private static partial Regex Run();
}
