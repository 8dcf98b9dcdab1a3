#include "core/scene/Grids.h"

#include "core/base/Limits.h"

#include <utility>

namespace standee {
namespace {

template <class Chunk>
std::vector<Cell> differingCells(const ChunkMap<Chunk>& one, const ChunkMap<Chunk>& other, const auto& valueOf) {
    std::vector<Cell> cells;
    for (const ChunkIndex at : one.differences(other)) {
        const Chunk &first = one[at], &second = other[at];
        for (size_t index = 0; index < chunkCells; ++index)
            if (valueOf(first, index) != valueOf(second, index))
                cells.push_back(cellOf(at, index));
    }
    return cells;
}

} // namespace

const Tile& TileChunk::operator[](size_t index) const {
    static const Tile none;
    return m_cells[index] == 0 ? none : m_palette[m_cells[index] - 1].tile;
}

void TileChunk::set(size_t index, const Tile& tile) {
    if (const uint16_t old = std::exchange(m_cells[index], 0); old != 0 && --m_palette[old - 1].uses == 0)
        m_palette[old - 1].tile = {};
    if (tile.empty())
        return;
    auto entry = std::ranges::find(m_palette, tile, &PaletteEntry::tile);
    if (entry == m_palette.end()) {
        entry = std::ranges::find(m_palette, 0, &PaletteEntry::uses);
        if (entry == m_palette.end())
            entry = m_palette.emplace(entry);
        entry->tile = tile;
    }
    ++entry->uses;
    m_cells[index] = static_cast<uint16_t>(entry - m_palette.begin() + 1);
}

size_t TileChunk::animatedCells() const {
    size_t count = 0;
    for (const PaletteEntry& entry : m_palette)
        count += entry.tile.clip.empty() ? 0 : entry.uses;
    return count;
}

bool TileChunk::empty() const {
    return unknownKeys.empty() &&
           std::ranges::all_of(m_palette, [](const PaletteEntry& entry) { return entry.uses == 0; });
}

bool TileChunk::operator==(const TileChunk& other) const {
    for (size_t index = 0; index < chunkCells; ++index) {
        const bool repeatsLast =
            index > 0 && m_cells[index] == m_cells[index - 1] && other.m_cells[index] == other.m_cells[index - 1];
        if (!repeatsLast && (*this)[index] != other[index])
            return false;
    }
    return unknownKeys == other.unknownKeys;
}

void TileGrid::set(Cell cell, const Tile& tile) {
    const Tile& old = (*this)[cell];
    if (old == tile)
        return;
    m_animatedCells -= old.clip.empty() ? 0 : 1;
    m_animatedCells += tile.empty() || tile.clip.empty() ? 0 : 1;
    m_chunks.edit(chunkOf(cell), [&](TileChunk& chunk) { chunk.set(indexInChunk(cell), tile); });
}

void TileGrid::setChunk(ChunkIndex at, TileChunk chunk) {
    m_animatedCells += chunk.animatedCells();
    m_animatedCells -= m_chunks[at].animatedCells();
    m_chunks.edit(at, [&chunk](TileChunk& stored) { stored = std::move(chunk); });
}

void TileGrid::changeTiles(const std::function<void(Tile&)>& change) {
    for (const ChunkIndex at : m_chunks.indices()) {
        const TileChunk& chunk = m_chunks[at];
        std::vector<Tile> tiles{Tile{}};
        bool differs = false;
        for (const TileChunk::PaletteEntry& entry : chunk.palette()) {
            Tile& tile = tiles.emplace_back(entry.tile);
            if (entry.uses > 0)
                change(tile);
            differs = differs || tile != entry.tile;
        }
        if (!differs)
            continue;
        TileChunk changed;
        changed.unknownKeys = chunk.unknownKeys;
        for (size_t index = 0; index < chunkCells; ++index)
            changed.set(index, tiles[chunk.paletteNumber(index)]);
        setChunk(at, std::move(changed));
    }
}

void TileGrid::forEachTile(const std::function<void(const Tile&)>& visit) const {
    for (const ChunkIndex at : m_chunks.indices())
        for (const TileChunk::PaletteEntry& entry : m_chunks[at].palette())
            if (entry.uses > 0)
                visit(entry.tile);
}

std::vector<Cell> TileGrid::differences(const TileGrid& other) const {
    return differingCells(m_chunks, other.m_chunks,
                          [](const TileChunk& chunk, size_t index) -> const Tile& { return chunk[index]; });
}

Corners levelCorners(int height) {
    const auto clamped = static_cast<int16_t>(std::clamp(height, -limits::terrainHeight, limits::terrainHeight));
    return {clamped, clamped, clamped, clamped};
}

bool HeightChunk::empty() const {
    return unknownKeys.empty() && std::ranges::all_of(cells, [](const Corners& cell) { return cell == Corners{}; });
}

void HeightGrid::set(Cell cell, Corners corners) {
    if ((*this)[cell] != corners)
        m_chunks.edit(chunkOf(cell), [&](HeightChunk& chunk) { chunk.cells[indexInChunk(cell)] = corners; });
}

void HeightGrid::setChunk(ChunkIndex at, HeightChunk chunk) {
    m_chunks.edit(at, [&chunk](HeightChunk& stored) { stored = std::move(chunk); });
}

std::vector<Cell> HeightGrid::differences(const HeightGrid& other) const {
    return differingCells(m_chunks, other.m_chunks,
                          [](const HeightChunk& chunk, size_t index) { return chunk.cells[index]; });
}

} // namespace standee
