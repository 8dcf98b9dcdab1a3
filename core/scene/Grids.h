#pragma once

// The two things that a terrain keeps for each cell: tiles and heights.

#include "core/scene/ChunkMap.h"
#include "core/scene/Tile.h"

#include <functional>

namespace standee {

class TileChunk {
public:
    /// A tile, and how many of the cells show it. One that none shows is empty.
    struct PaletteEntry {
        Tile tile;
        uint16_t uses = 0;
    };

    /// The empty tile where nothing is painted.
    const Tile& operator[](size_t index) const;
    void set(size_t index, const Tile& tile);
    /// 0 where nothing is painted, and 1 for the first entry of the palette.
    uint16_t paletteNumber(size_t index) const { return m_cells[index]; }
    /// In no particular order.
    const std::vector<PaletteEntry>& palette() const { return m_palette; }
    size_t animatedCells() const;
    bool empty() const;
    /// The order of the palettes does not count.
    bool operator==(const TileChunk& other) const;

    UnknownKeys unknownKeys;

private:
    std::vector<PaletteEntry> m_palette;
    std::array<uint16_t, chunkCells> m_cells{};
};

/// A tile for each cell of an unbounded grid. Copying one is cheap.
class TileGrid {
public:
    /// The empty tile where nothing is painted.
    const Tile& operator[](Cell cell) const { return m_chunks[chunkOf(cell)][indexInChunk(cell)]; }
    /// The empty tile erases. `tile` must not be a reference into this grid.
    void set(Cell cell, const Tile& tile);
    void setChunk(ChunkIndex at, TileChunk chunk);
    /// Calls `change` for each entry of each chunk's palette. A chunk that it does not change stays shared.
    void changeTiles(const std::function<void(Tile&)>& change);
    /// Calls `visit` for each entry of each chunk's palette.
    void forEachTile(const std::function<void(const Tile&)>& visit) const;
    /// The cells whose tiles differ, in no order.
    std::vector<Cell> differences(const TileGrid& other) const;

    const ChunkMap<TileChunk>& chunks() const { return m_chunks; }
    bool empty() const { return m_chunks.empty(); }
    /// How many cells have a tile with a `clip`.
    size_t animatedCells() const { return m_animatedCells; }
    bool operator==(const TileGrid&) const = default;

private:
    ChunkMap<TileChunk> m_chunks;
    size_t m_animatedCells = 0;
};

/// A cell's heights in steps, at (−x −z), (+x −z), (−x +z) and (+x +z). So bit 0 of the index is +x, and bit 1 is +z.
using Corners = std::array<int16_t, 4>;

/// All four at one height, which is clamped to the limit.
Corners levelCorners(int height);
inline bool isLevel(const Corners& corners) {
    return corners[0] == corners[1] && corners[0] == corners[2] && corners[0] == corners[3];
}
inline bool isPlanar(const Corners& corners) {
    return corners[0] + corners[3] == corners[1] + corners[2];
}

struct HeightChunk {
    std::array<Corners, chunkCells> cells{};
    UnknownKeys unknownKeys;

    bool empty() const;
    bool operator==(const HeightChunk&) const = default;
};

/// Heights for each cell of an unbounded grid, which are 0 until they are set. Copying one is cheap.
class HeightGrid {
public:
    const Corners& operator[](Cell cell) const { return m_chunks[chunkOf(cell)].cells[indexInChunk(cell)]; }
    void set(Cell cell, Corners corners);
    void setChunk(ChunkIndex at, HeightChunk chunk);
    /// The cells whose heights differ, in no order.
    std::vector<Cell> differences(const HeightGrid& other) const;

    const ChunkMap<HeightChunk>& chunks() const { return m_chunks; }
    bool empty() const { return m_chunks.empty(); }
    bool operator==(const HeightGrid&) const = default;

private:
    ChunkMap<HeightChunk> m_chunks;
};

} // namespace standee
