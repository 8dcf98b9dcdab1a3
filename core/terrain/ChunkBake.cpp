#include "core/terrain/ChunkBake.h"

#include "core/terrain/Autotiles.h"
#include "core/terrain/ChunkShapes.h"

namespace standee {
namespace {

constexpr size_t wallPatterns = 4;

class ChunkBaker {
public:
    ChunkBaker(const Terrain& terrain, ChunkIndex chunk, TileSources& sources, TileTextures& textures)
        : m_terrain(terrain), m_firstCell(chunk * chunkSide), m_sources(sources), m_textures(textures),
          m_looks(terrain, chunk, sources), m_wall(sources.find(*terrain.wall)),
          m_wallTop(sources.find(*terrain.wallTop)) {
        m_surface = {m_firstCell - meshOriginOf(chunk), terrain.cell, terrain.step, terrain.flat};
        forEachPaddedPart(chunk, [this](ChunkIndex at, Cell least, Cell greatest) {
            const HeightChunk& heights = m_terrain.heights.chunks()[at];
            for (int z = least.y; z <= greatest.y; ++z)
                for (int x = least.x; x <= greatest.x; ++x) {
                    m_surface.exists[{x, z}] = m_looks.lowestTile({x, z}) != nullptr;
                    if (!m_terrain.flat)
                        m_surface.heights[{x, z}] = heights.cells[indexInChunk({x, z})];
                }
        });
    }

    BakedChunk run() {
        CellShapeTiles shapeTiles{};
        for (size_t index = 0; index < chunkCells; ++index) {
            const Cell local = cellOf({0, 0}, index);
            shapeTiles[index] = m_looks.shapeTile(local);
            addTop(local);
            for (const Side side : allSides)
                addWall(local, side);
        }
        m_baked.shapes = chunkShapes(chunkOf(m_firstCell), m_surface, shapeTiles);
        m_surface.faces.shrink_to_fit();
        m_baked.surface = std::make_shared<const ChunkSurface>(std::move(m_surface));
        return std::move(m_baked);
    }

private:
    void addTop(Cell local) {
        m_looks.lookAt(local, m_look);
        if (m_look.empty())
            return;
        const bool animates = isAnimated(m_look);
        if (animates && isPlanar(m_surface.heights[local])) {
            m_baked.animatedCells.push_back({local, m_look});
            addFace(local, m_terrain.flat ? FaceKind::Top : FaceKind::Hollow, m_textures.underlay(m_look));
            return;
        }
        if (animates && !m_baked.bentAnimatedCell)
            m_baked.bentAnimatedCell = m_firstCell + local;
        addFace(local, FaceKind::Top, m_textures.still(m_look));
    }

    void addWall(Cell local, Side side) {
        const WallSpan wall = m_surface.wallOf(local, side);
        if (wall.empty())
            return;
        const Cell cell = m_firstCell + local;
        const TileSource& body = *bodyOf(local, side);
        const int rows = wall.rows(m_terrain.cell / m_terrain.step);
        m_look.clear();
        for (int row = 0; row < rows; ++row) {
            if (row > 0)
                m_look.push_back({.part = StampPart::NextRow});
            unsigned beside = 0;
            if (body.autotile) {
                const double middle = (wall.top[0] + wall.top[1]) / 2. - row * m_terrain.cell / m_terrain.step - 0.5;
                const Cell right = stepToward(static_cast<Side>((static_cast<int>(side) + 3) % 4));
                beside = (continuesAt(local - right, side, middle, body) ? neighbour::west : 0) |
                         (continuesAt(local + right, side, middle, body) ? neighbour::east : 0);
            }
            using namespace neighbour;
            const unsigned mask = beside | (row > 0 ? north : 0) | (row + 1 < rows ? south : 0) | northEast |
                                  southEast | southWest | northWest;
            // Each pattern of variants down a wall takes a texture, so the walls share a few.
            addStamps(m_look, body, Cell(variantAt(cell, wallPatterns), row), static_cast<uint8_t>(mask));
            const TileSource* painted = m_sources.find(m_terrain.wallTile(cell, side, row));
            if (const TileSource* over = painted || row > 0 ? painted : m_wallTop)
                addStamps(m_look, *over, cell, east | west);
        }
        addFace(local, static_cast<FaceKind>(side), m_textures.still(m_look));
    }

    /// The tile that fills a wall. The cell must exist.
    const TileSource* bodyOf(Cell local, Side side) {
        const TileSource* painted = m_sources.find(m_terrain.wallTile(m_firstCell + local, side, std::nullopt));
        return painted ? painted : m_wall ? m_wall : m_looks.lowestTile(local);
    }

    /// Whether this cell has a wall on that side, at that height, with the same auto-tile as `body`.
    bool continuesAt(Cell local, Side side, double height, const TileSource& body) {
        const WallSpan wall = m_surface.wallOf(local, side);
        return height < std::ranges::max(wall.top) && height > std::ranges::min(wall.bottom) && !wall.empty() &&
               bodyOf(local, side)->autotile == body.autotile;
    }

    /// The face shows m_look.
    void addFace(Cell local, FaceKind kind, const std::shared_ptr<const TileTexture>& texture) {
        const auto [known, isNew] =
            m_textureIndices.try_emplace(texture.get(), static_cast<uint16_t>(m_surface.textures.size()));
        for (const Stamp& stamp : m_look)
            if (isNew && stamp.source && !stamp.source->warning.empty())
                m_baked.faultyTiles.insert(stamp.source);
        if (texture->isBlank)
            return;
        if (isNew)
            m_surface.textures.push_back(texture);
        m_surface.faces.push_back({known->second, static_cast<uint8_t>(indexInChunk(local)), kind});
    }

    const Terrain& m_terrain;
    Cell m_firstCell;
    TileSources& m_sources;
    TileTextures& m_textures;
    CellLooks m_looks;
    const TileSource *m_wall, *m_wallTop;
    Look m_look;
    std::unordered_map<const TileTexture*, uint16_t> m_textureIndices;
    ChunkSurface m_surface;
    BakedChunk m_baked;
};

} // namespace

BakedChunk bakeChunk(const Terrain& terrain, ChunkIndex chunk, TileSources& sources, TileTextures& textures) {
    return ChunkBaker(terrain, chunk, sources, textures).run();
}

} // namespace standee
