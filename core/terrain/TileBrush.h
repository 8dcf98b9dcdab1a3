#pragma once

#include "core/scene/Tile.h"
#include "core/terrain/CellShapes.h"

namespace standee {

/// What a stroke paints: one tile, a block of them, or a random mix of a block's tiles.
struct TileBrush {
    glm::ivec2 size{0};
    /// Row by row. Where one is empty, the brush leaves the cell as it is.
    std::vector<Tile> tiles;
    bool isRandom = false;
    /// The random mix is a function of this and the cell, so a preview shows what the click paints.
    uint64_t seed = 0;

    /// Keeps `isRandom`, and takes a new seed.
    void load(glm::ivec2 blockSize, std::vector<Tile> block);
    /// The first tile that is not empty, or else the empty tile.
    const Tile& first() const;
    bool empty() const { return first().empty(); }
    /// The cells that one dab covers along x and z.
    glm::ivec2 dabSize() const { return isRandom || tiles.empty() ? glm::ivec2(1) : size; }
    /// The block repeats in both directions from `origin`, where its top left tile lies.
    const Tile& tileAt(Cell cell, Cell origin) const;
    /// The repeat of the block that holds the cell.
    CellRect dabAt(Cell cell, Cell origin) const;

    // These move the tiles within the block, and flip each. An auto-tile stays as it is, so that its edges still meet.
    void flipX();
    void flipY();
    void turnClockwise();
    void turnCounterClockwise();

private:
    void flipDiagonal();
};

} // namespace standee
