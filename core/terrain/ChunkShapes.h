#pragma once

#include "core/terrain/ChunkMesh.h"

namespace standee {

/// By indexInChunk. Null for a cell with no shape of its own.
using CellShapeTiles = std::array<const TileSource*, chunkCells>;

bool fillsItsCell(const AssetShape& shape);

/// What a chunk collides by, as nodes in the terrain's space: its heights, unless it is flat, and its tiles' shapes.
/// Boxes that fill their cells are joined into rectangles. Each id is 0 for the heights, or else 1 + the index of the
/// shape's first cell.
std::vector<Node> chunkShapes(ChunkIndex chunk, const ChunkSurface& surface, const CellShapeTiles& tiles);

} // namespace standee
