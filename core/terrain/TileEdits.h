#pragma once

// Paints, erases and copies the tiles of a terrain's cells and walls.

#include "core/terrain/Surface.h"
#include "core/terrain/TileBrush.h"

namespace standee {

/// A cell that comes into being takes `newHeight`, in steps. `origin` is that of TileBrush::tileAt.
void paintCells(Terrain& terrain, size_t layer, const Cells& cells, const TileBrush& brush, Cell origin, int newHeight);
/// A cell that loses its last tile also loses its height and the paint on its walls.
void eraseCells(Terrain& terrain, size_t layer, const Cells& cells);
/// What a bucket fills: the cells that have the same tile as `start` in that layer, up to a cliff or the terrain's
/// edge. None when there are more than `limit`.
std::optional<Cells> cellsToFill(const Terrain& terrain, size_t layer, Cell start, size_t limit = maxCellsAtOnce);
/// The highest visible layer that has a tile there.
std::optional<size_t> topLayerAt(const Terrain& terrain, Cell cell);

/// Takes the cells out of every layer, with their heights and walls.
void removeCells(Terrain& terrain, const Cells& cells);
/// Copies the cells that have a tile, with their layers, heights and walls, to the cells that lie `shift` further in
/// another terrain. Layers go by their position, and those that `to` lacks are added.
void copyCells(const Terrain& from, const Cells& cells, Terrain& to, Cell shift);

/// One side of one cell.
struct Wall {
    Cell cell{0};
    Side side = Side::North;
    bool operator==(const Wall&) const = default;
};

/// The walls that join `start` end to end, around corners too. There are at most maxCellsAtOnce.
std::vector<Wall> connectedWalls(const Terrain& terrain, Wall start);
/// Fills the whole height, and removes what was painted on single rows. The empty tile brings the default back.
void fillWall(Terrain& terrain, Wall wall, const Tile& tile);
/// The uppermost tile that a row of the wall shows.
Tile tileOnWall(const Terrain& terrain, Wall wall, int row);

} // namespace standee
