#include "core/terrain/TerrainChanges.h"

#include <glm/common.hpp>

#include <map>

namespace standee {
namespace {

template <class Chunk>
void addAffected(ChunkSet& affected, const ChunkMap<Chunk>& one, const ChunkMap<Chunk>& other, const auto& differsAt) {
    for (const ChunkIndex at : one.differences(other)) {
        const Chunk &first = one[at], &second = other[at];
        ChunkIndex least = at + 1, greatest = at - 1;
        for (size_t index = 0; index < chunkCells; ++index) {
            const Cell cell = cellOf(at, index);
            const ChunkIndex from = glm::min(least, chunkOf(cell - 1)), to = glm::max(greatest, chunkOf(cell + 1));
            if ((from != least || to != greatest) && differsAt(first, second, index)) {
                least = from;
                greatest = to;
            }
        }
        for (int z = least.y; z <= greatest.y; ++z)
            for (int x = least.x; x <= greatest.x; ++x)
                affected.emplace(x, z);
    }
}

void addAffected(ChunkSet& affected, const TileGrid& one, const TileGrid& other) {
    addAffected(
        affected, one.chunks(), other.chunks(),
        [](const TileChunk& first, const TileChunk& second, size_t index) { return first[index] != second[index]; });
}

TileGrid shownTiles(const Terrain& terrain, size_t layer) {
    return layer < terrain.tileLayers.size() && terrain.tileLayers[layer].visible ? terrain.tileLayers[layer].tiles
                                                                                  : TileGrid();
}

bool haveSameSettings(const Terrain& one, const Terrain& other) {
    const auto settingsOf = [](const Terrain& terrain) {
        return std::tie(terrain.cell, terrain.step, terrain.flat, terrain.unlit, terrain.wall, terrain.wallTop);
    };
    return settingsOf(one) == settingsOf(other);
}

} // namespace

ChunkSet chunksAffected(const Terrain& before, const Terrain& after) {
    ChunkSet affected;
    const bool affectsAll = !haveSameSettings(before, after);
    for (size_t layer = 0; layer < std::max(before.tileLayers.size(), after.tileLayers.size()); ++layer) {
        addAffected(affected, shownTiles(before, layer), shownTiles(after, layer));
        if (affectsAll)
            addAffected(affected, {}, shownTiles(after, layer));
    }
    addAffected(affected, before.heights.chunks(), after.heights.chunks(),
                [](const HeightChunk& first, const HeightChunk& second, size_t index) {
                    return first.cells[index] != second.cells[index];
                });

    std::map<std::pair<Side, std::optional<int32_t>>, std::pair<TileGrid, TileGrid>> walls;
    for (const WallPaint& paint : before.walls)
        walls[{paint.side, paint.row}].first = paint.tiles;
    for (const WallPaint& paint : after.walls)
        walls[{paint.side, paint.row}].second = paint.tiles;
    for (const auto& entry : walls)
        addAffected(affected, entry.second.first, entry.second.second);
    return affected;
}

} // namespace standee
