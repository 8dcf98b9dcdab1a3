#include "core/terrain/CellLooks.h"

#include "core/terrain/Autotiles.h"

namespace standee {

CellLooks::CellLooks(const Terrain& terrain, ChunkIndex chunk, TileSources& sources) : m_firstCell(chunk * chunkSide) {
    std::vector<const TileSource*> palette;
    for (const TileLayer& tileLayer : terrain.tileLayers) {
        if (!tileLayer.visible)
            continue;
        Layer& layer = m_layers.emplace_back();
        bool hasTiles = false;
        forEachPaddedPart(chunk, [&](ChunkIndex at, Cell least, Cell greatest) {
            const TileChunk& tiles = tileLayer.tiles.chunks()[at];
            palette.assign(tiles.palette().size() + 1, nullptr);
            for (int z = least.y; z <= greatest.y && palette.size() > 1; ++z)
                for (int x = least.x; x <= greatest.x; ++x) {
                    const size_t index = indexInChunk({x, z}), number = tiles.paletteNumber(index);
                    if (number != 0 && !palette[number]) {
                        palette[number] = sources.find(tiles[index]);
                        layer.hasCornerAutotile = layer.hasCornerAutotile || palette[number]->isCornerAutotile();
                        hasTiles = true;
                    }
                    layer.tiles[{x, z}] = palette[number];
                }
        });
        if (!hasTiles)
            m_layers.pop_back();
    }
}

const TileSource* CellLooks::lowestTile(Cell local) const {
    for (const Layer& layer : m_layers)
        if (layer.tiles[local])
            return layer.tiles[local];
    return nullptr;
}

const TileSource* CellLooks::shapeTile(Cell local) const {
    const TileSource* topmost = nullptr;
    for (const Layer& layer : m_layers)
        if (const TileSource* source = layer.tiles[local]; source && source->shape)
            topmost = source;
    return topmost && topmost->shape->size != Vec3(0) ? topmost : nullptr;
}

void CellLooks::lookAt(Cell local, Look& look) const {
    look.clear();
    for (const Layer& layer : m_layers) {
        if (const TileSource* source = layer.tiles[local]; source && !source->isCornerAutotile()) {
            unsigned mask = 0;
            for (size_t bit = 0; bit < neighbour::steps.size() && source->autotile; ++bit)
                if (const TileSource* other = layer.tiles[local + neighbour::steps[bit]])
                    mask |= other->autotile == source->autotile ? 1U << bit : 0;
            addStamps(look, *source, m_firstCell + local, static_cast<uint8_t>(mask));
        }
        if (layer.hasCornerAutotile)
            addCornerAutotiles(layer, local, look);
    }
}

// The four cells that share a corner of the grid must draw its tiles in the same order, so they go by the cells around
// it, from the top left.
void CellLooks::addCornerAutotiles(const Layer& layer, Cell local, Look& look) const {
    for (size_t corner = 0; corner < 4; ++corner) {
        const Cell gridPoint = local + Cell(corner & 1, corner >> 1);
        std::array<const TileSource*, 4> around{};
        for (size_t bit = 0; bit < 4; ++bit)
            if (const TileSource* source = layer.tiles[gridPoint + Cell(bit & 1, bit >> 1) - 1])
                around[bit] = source->isCornerAutotile() ? source : nullptr;
        for (size_t first = 0; first < 4; ++first) {
            const TileSource* source = around[first];
            unsigned mask = 0;
            for (size_t bit = first; bit < 4 && source; ++bit)
                if (around[bit] && around[bit]->autotile == source->autotile) {
                    mask |= 1U << bit;
                    around[bit] = nullptr;
                }
            if (source)
                addCornerStamps(look, *source, m_firstCell + gridPoint, static_cast<uint8_t>(mask), corner);
        }
    }
}

} // namespace standee
