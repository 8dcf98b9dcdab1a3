using System;
using System.Collections.Generic;
using System.Linq;

namespace Standee;

/// <summary>
/// Finds the boxes near a small one, in a time that does not grow with their number. Each box is filed once, under the
/// cell of its middle, in the finest grid whose cells are at least its size.
/// </summary>
internal sealed class LooseGrid<T> where T : class
{
    /// <summary>By the size of their cells, which is a power of four.</summary>
    private readonly Dictionary<double, Dictionary<Vec2, List<(T Item, GroundBox Box)>>> grids = [];

    public void Add(T item, GroundBox box)
    {
        var (size, cell) = PlaceOf(box);
        grids.TryAdd(size, []);
        grids[size].TryAdd(cell, []);
        grids[size][cell].Add((item, box));
    }

    /// <summary>The box is the one that it was added with.</summary>
    public void Remove(T item, GroundBox box)
    {
        var (size, cell) = PlaceOf(box);
        var cells = grids[size];
        cells[cell].RemoveAll(each => ReferenceEquals(each.Item, item));
        if (cells[cell].Count == 0)
            cells.Remove(cell);
        if (cells.Count == 0)
            grids.Remove(size);
    }

    /// <summary>Those whose boxes touch this one, in no order.</summary>
    public List<T> Touching(GroundBox box)
    {
        List<T> found = [];
        void Search(List<(T Item, GroundBox Box)> cell) =>
            found.AddRange(cell.Where(each => each.Box.Touches(box)).Select(each => each.Item));
        foreach (var (size, cells) in grids)
        {
            Vec2 half = new(size / 2, size / 2), first = CellAt(box.Least - half, size);
            Vec2 count = CellAt(box.Greatest + half, size) - first + new Vec2(1, 1);
            // For a large box it is quicker to go through the cells that are filled.
            if (!(count.X * count.Y <= cells.Count))
            {
                foreach (var cell in cells.Values)
                    Search(cell);
                continue;
            }
            for (int y = 0; y < count.Y; y++)
                for (int x = 0; x < count.X; x++)
                    if (cells.TryGetValue(first + new Vec2(x, y), out var cell))
                        Search(cell);
        }
        return found;
    }

    private static (double Size, Vec2 Cell) PlaceOf(GroundBox box)
    {
        double size = 1.0 / 16;
        while (size < Math.Max(box.Size.X, box.Size.Y))
            size *= 4;
        return (size, CellAt((box.Least + box.Greatest) / 2, size));
    }

    private static Vec2 CellAt(Vec2 point, double size) => new(Math.Floor(point.X / size), Math.Floor(point.Y / size));
}
