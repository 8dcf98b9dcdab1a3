#pragma once

// Shapes a terrain. Heights are in steps, and each function clamps them to the limit.

#include "core/scene/Terrain.h"
#include "core/terrain/CellShapes.h"

namespace standee {

/// The level that a cell counts as: that of its highest corner, or 0 where it does not exist.
int levelOf(const Terrain& terrain, Cell cell);

/// Moves the cells up or down, and keeps their slopes.
void shiftHeights(Terrain& terrain, const Cells& cells, int steps);
/// Brings each corner into the range. Equal ends flatten the cells.
void clampHeights(Terrain& terrain, const Cells& cells, int lowest, int highest);

/// The cells whose corners a hill around this cell can reach. `size` is the width of the brush, in cells.
Cells cellsUnderHill(Cell centre, int size);
/// Gives those cells a smooth hill, or with a `direction` of −1 a hollow, measured from their heights in `base`. Where
/// `terrain` already differs from `base` by more, it stays, so the dabs of a stroke make one even ridge.
void addHill(Terrain& terrain, const Terrain& base, Cell centre, int size, int direction);

/// The way from one level to another. It runs along the axis on which its ends lie further apart, and is as wide as
/// they lie apart on the other.
struct Incline {
    /// From the low end up to, but without, the high end.
    CellRect area;
    int axis = 0;
    bool risesAlongAxis = true;
    int low = 0, high = 0;
};

/// None when the two cells are on one level.
std::optional<Incline> inclineBetween(const Terrain& terrain, Cell one, Cell other);
void buildRamp(Terrain& terrain, const Incline& incline);
/// Each cell along it is one level tread.
void buildStairs(Terrain& terrain, const Incline& incline);

} // namespace standee
