#include "app/import/maps/scene/TileLayers.h"

#include "core/base/Limits.h"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

namespace standee::maps {
namespace {

/// A terrain draws no more texels along a cell than this.
constexpr int maxCellTexels = 1024;
/// A sprite that reaches over more cells counts as covering all of them, which bounds the time that one can take.
constexpr double maxCoveredCells = 256;
constexpr double maxCell = limits::chunkDistance * chunkSide / 2.;

/// How a tile lies in any cell of one layer.
struct TileFit {
    /// From the cell's top left, to the top left of the box around the picture.
    Vec2 corner{0, 0};
    Vec2 size{0, 0};
    bool suitsTerrain = false;
    bool isSolid = false;
    /// Empty until a terrain shows it.
    Tile tile;
};

struct ChunkDraft {
    static constexpr uint8_t covered = 255;
    /// For each cell, how many tiles it has, or `covered` once a sprite is drawn over it.
    std::array<uint8_t, chunkCells> depths{};
    std::vector<TileChunk> layers;
};

class TileSorter {
public:
    TileSorter(SceneDraft& draft, const MapLayer& layer, const LayerSetting& setting, Cell shift, size_t maxLayers)
        : m_draft(draft), m_layer(layer), m_setting(setting), m_shift(shift), m_cellSize(layer.cellSize),
          m_maxLayers(maxLayers) {}

    SortedTiles run() {
        for (const MapPlacedTile& placed : m_layer.tiles) {
            if (m_maxLayers > 0 && paint(placed))
                continue;
            m_sorted.sprites.push_back(&placed);
            m_draft.checkRoom(m_sorted.sprites.size());
        }
        for (auto& [at, chunk] : m_chunks)
            for (size_t depth = 0; depth < chunk.layers.size(); ++depth)
                putChunk(depth, at, std::move(chunk.layers[depth]));
        return std::move(m_sorted);
    }

private:
    TileFit& fitOf(const MapTileUse& use) {
        const unsigned turns = use.flipDiagonal | use.flipX << 1 | use.flipY << 2 | use.sixths << 3;
        const uint64_t key = uint64_t{use.id} << 32 | uint64_t{use.tileset} << 16 | turns << 8 | use.alpha;
        if (const auto known = m_fits.find(key); known != m_fits.end())
            return known->second;
        const MapTileset& tileset = m_draft.map.tilesets[use.tileset];
        const MapTile& tile = tileset.tiles.at(use.id);
        const Quad quad = quadOf(m_draft.map, m_layer, {{0, 0}, use});
        // The bake puts all steps of an animated cell on one image.
        const int side = std::max(tile.rect.z, tile.rect.w);
        const bool fitsTexture = side <= maxCellTexels && side * std::ssize(tile.animation) <= limits::imageSide;
        return m_fits[key] = {.corner = quad.middle - quad.reach(),
                              .size = quad.reach() * 2.,
                              .suitsTerrain = use.sixths == 0 && quad.reach() * 2. == m_cellSize && fitsTexture &&
                                              keepsItsSize(tileset, tile),
                              .isSolid = !tile.collision.empty()};
    }

    ChunkDraft& chunkAt(Cell cell) {
        if (!m_lastChunk || m_lastChunk->first != chunkOf(cell))
            m_lastChunk = &*m_chunks.try_emplace(chunkOf(cell)).first;
        return m_lastChunk->second;
    }

    /// False when the tile has to be a sprite.
    bool paint(const MapPlacedTile& placed) {
        TileFit& fit = fitOf(placed.tile);
        const Vec2 least = (placed.position + fit.corner) / m_cellSize + Vec2(m_shift);
        const Vec2 first = glm::floor(least), end = glm::ceil(least + fit.size / m_cellSize);
        if (!glm::all(glm::lessThan(glm::abs(first), Vec2(maxCell))))
            return false;
        if (fit.suitsTerrain && first == least) {
            ChunkDraft& chunk = chunkAt(first);
            if (uint8_t& depth = chunk.depths[indexInChunk(first)]; depth < m_maxLayers) {
                if (chunk.layers.size() == depth)
                    chunk.layers.emplace_back();
                chunk.layers[depth++].set(indexInChunk(first), tileOf(placed.tile, fit));
                if (fit.isSolid)
                    m_sorted.solid.push_back(&placed);
                return true;
            }
        }
        if ((end.x - first.x) * (end.y - first.y) > maxCoveredCells) {
            m_maxLayers = 0;
            return false;
        }
        for (auto z = static_cast<int>(first.y); z < end.y; ++z)
            for (auto x = static_cast<int>(first.x); x < end.x; ++x)
                chunkAt({x, z}).depths[indexInChunk({x, z})] = ChunkDraft::covered;
        return false;
    }

    const Tile& tileOf(const MapTileUse& use, TileFit& fit) {
        if (fit.tile.empty()) {
            fit.tile = m_draft.assets.tileOf(use, multiplied(m_setting.tint, {255, 255, 255, use.alpha}));
            fit.tile.flipDiagonal = use.flipDiagonal;
            fit.tile.flipX = use.flipX;
            fit.tile.flipY = use.flipY;
        }
        return fit.tile;
    }

    void putChunk(size_t depth, ChunkIndex at, TileChunk chunk) {
        if (m_sorted.tileLayers.size() == depth)
            m_sorted.tileLayers.emplace_back();
        TileGrid& grid = m_sorted.tileLayers[depth].tiles;
        grid.setChunk(at, std::move(chunk));
        if (grid.chunks().size() > limits::chunks)
            throw TooLarge{Text::tr("the layer \"%1\" has more than the limit of %2 chunks")
                               .arg(m_layer.name)
                               .arg(limits::chunks)};
    }

    SceneDraft& m_draft;
    const MapLayer& m_layer;
    LayerSetting m_setting;
    Cell m_shift;
    Vec2 m_cellSize;
    size_t m_maxLayers;
    std::unordered_map<uint64_t, TileFit> m_fits;
    std::map<ChunkIndex, ChunkDraft, RowOrder> m_chunks;
    std::pair<const ChunkIndex, ChunkDraft>* m_lastChunk = nullptr;
    SortedTiles m_sorted;
};

} // namespace

SortedTiles sortTiles(SceneDraft& draft, const MapLayer& layer, const LayerSetting& setting, Cell shift,
                      size_t maxLayers) {
    return TileSorter(draft, layer, setting, shift, maxLayers).run();
}

Quad quadOf(const Map& map, const MapLayer& layer, const MapPlacedTile& placed) {
    const MapTileset& tileset = map.tilesets[placed.tile.tileset];
    const Vec2 size = tileset.fillsCell ? layer.cellSize : sizeOf(tileset.tiles.at(placed.tile.id));
    return quadOf(tileset, placed.tile, placed.position + Vec2(0, layer.cellSize.y - size.y), size);
}

} // namespace standee::maps
