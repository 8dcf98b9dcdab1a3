#include "core/terrain/TileBrush.h"

#include "core/base/Hash.h"
#include "core/terrain/Autotiles.h"

namespace standee {
namespace {

glm::ivec2 wrappedInto(glm::ivec2 at, glm::ivec2 size) {
    return (at % size + size) % size;
}

size_t indexInBlock(glm::ivec2 at, glm::ivec2 size) {
    return static_cast<size_t>(at.y) * static_cast<size_t>(size.x) + static_cast<size_t>(at.x);
}

/// Gives the brush a block of this size, in which each tile comes from the place that `sourceOf` names.
void rearrangeBlock(TileBrush& brush, glm::ivec2 size, const auto& sourceOf, const auto& flip) {
    std::vector<Tile> tiles;
    for (const Cell at : CellRect{Cell(0), size - 1}.cells())
        if (Tile& tile = tiles.emplace_back(brush.tiles[indexInBlock(sourceOf(at), brush.size)]);
            !tile.empty() && tile.autotile.empty())
            flip(tile);
    brush.size = size;
    brush.tiles = std::move(tiles);
}

} // namespace

void TileBrush::load(glm::ivec2 blockSize, std::vector<Tile> block) {
    size = blockSize;
    tiles = std::move(block);
    seed = mixBits(seed + 1);
}

const Tile& TileBrush::first() const {
    static const Tile none;
    const auto found = std::ranges::find_if_not(tiles, &Tile::empty);
    return found == tiles.end() ? none : *found;
}

const Tile& TileBrush::tileAt(Cell cell, Cell origin) const {
    if (empty())
        return first();
    if (!isRandom)
        return tiles[indexInBlock(wrappedInto(cell - origin, size), size)];
    for (uint64_t draw = seed ^ variantAt(cell, SIZE_MAX);; ++draw)
        if (const Tile& tile = tiles[mixBits(draw) % tiles.size()]; !tile.empty())
            return tile;
}

CellRect TileBrush::dabAt(Cell cell, Cell origin) const {
    const Cell least = cell - wrappedInto(cell - origin, dabSize());
    return {least, least + dabSize() - 1};
}

void TileBrush::flipX() {
    rearrangeBlock(
        *this, size, [this](Cell at) { return Cell(size.x - 1 - at.x, at.y); },
        [](Tile& tile) { tile.flipX = !tile.flipX; });
}

void TileBrush::flipY() {
    rearrangeBlock(
        *this, size, [this](Cell at) { return Cell(at.x, size.y - 1 - at.y); },
        [](Tile& tile) { tile.flipY = !tile.flipY; });
}

void TileBrush::flipDiagonal() {
    rearrangeBlock(
        *this, {size.y, size.x}, [](Cell at) { return Cell(at.y, at.x); },
        [](Tile& tile) {
            tile.flipDiagonal = !tile.flipDiagonal;
            std::swap(tile.flipX, tile.flipY);
        });
}

void TileBrush::turnClockwise() {
    flipDiagonal();
    flipX();
}

void TileBrush::turnCounterClockwise() {
    flipDiagonal();
    flipY();
}

} // namespace standee
