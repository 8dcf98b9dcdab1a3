#pragma once

// Which of an auto-tile's frames a cell shows. A *mask* says which neighbours have the same auto-tile.

#include "core/scene/Asset.h"
#include "core/scene/ChunkMap.h"

namespace standee {

/// The bits of a blob or quarters mask. North is −Z, which is the top of the picture.
namespace neighbour {
constexpr uint8_t north = 1, northEast = 2, east = 4, southEast = 8, south = 16, southWest = 32, west = 64,
                  northWest = 128;
/// The step to the cell that each bit stands for, from the lowest bit.
constexpr std::array<Cell, 8> steps{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
} // namespace neighbour

/// A corner counts only with both sides beside it.
uint8_t withoutLoneCorners(uint8_t mask);

/// The key of `tiles` from which a quarter of the cell is taken, for the kinds Blob and Quarters. Quarters count top
/// left, top right, bottom left, bottom right. A blob gives the same key for all four: the mask, or the key nearest to
/// it. None when the auto-tile has no frames.
std::optional<uint8_t> keyForQuarter(const Autotile& autotile, uint8_t mask, size_t quarter);

/// The keys to draw on a corner of the grid, for the kind Corner, whose bits are top left 1, top right 2, bottom left 4
/// and bottom right 8. That is the mask itself or, where it has no frames, each of its bits that has.
std::vector<uint8_t> keysForCorner(const Autotile& autotile, uint8_t mask);

/// Which of `count` frames the cell shows. Saved maps depend on this formula.
size_t variantAt(Cell cell, size_t count);

} // namespace standee
