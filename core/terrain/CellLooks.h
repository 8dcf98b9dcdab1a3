#pragma once

#include "core/scene/Terrain.h"
#include "core/terrain/TileSources.h"

namespace standee {

/// A value for each cell of a chunk and for those that touch it. Cells count from the chunk's first, from −1 to 16.
template <class T>
class PaddedChunk {
public:
    static constexpr int side = chunkSide + 2;

    T& operator[](Cell local) { return m_values[indexOf(local)]; }
    const T& operator[](Cell local) const { return m_values[indexOf(local)]; }
    bool operator==(const PaddedChunk&) const = default;

private:
    static size_t indexOf(Cell local) {
        return static_cast<size_t>(local.y + 1) * side + static_cast<size_t>(local.x + 1);
    }

    std::array<T, size_t{side} * side> m_values{};
};

/// Calls `visit` with each of the nine chunks that a PaddedChunk draws on, and the least and greatest local cell in it.
void forEachPaddedPart(ChunkIndex chunk, const auto& visit) {
    for (int z = -1; z <= 1; ++z)
        for (int x = -1; x <= 1; ++x) {
            const Cell first = Cell(x, z) * chunkSide;
            visit(chunk + Cell(x, z), Cell(std::max(first.x, -1), std::max(first.y, -1)),
                  Cell(std::min(first.x + chunkSide - 1, chunkSide), std::min(first.y + chunkSide - 1, chunkSide)));
        }
}

/// What the cells of one chunk show from above, with their tile layers stacked and their auto-tiles chosen.
class CellLooks {
public:
    CellLooks(const Terrain& terrain, ChunkIndex chunk, TileSources& sources);

    /// The tile of the lowest visible layer that has one. Null where the cell does not exist.
    const TileSource* lowestTile(Cell local) const;
    /// The topmost tile that has a shape decides, so one of no size makes a plank over water walkable. Null for none.
    const TileSource* shapeTile(Cell local) const;
    /// Replaces `look`. A corner auto-tile reaches half a cell past where it is painted, so a cell that does not exist
    /// may have a look too.
    void lookAt(Cell local, Look& look) const;

private:
    struct Layer {
        PaddedChunk<const TileSource*> tiles;
        bool hasCornerAutotile = false;
    };

    void addCornerAutotiles(const Layer& layer, Cell local, Look& look) const;

    Cell m_firstCell;
    std::vector<Layer> m_layers;
};

} // namespace standee
