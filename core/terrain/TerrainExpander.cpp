#include "core/terrain/TerrainExpander.h"

#include "core/terrain/ChunkNodes.h"
#include "core/terrain/ChunkShapes.h"
#include "core/terrain/TerrainChanges.h"

#include <utility>

namespace standee {
namespace {

/// Whether each cell with this tile shape takes a node of its own.
bool isSeparateShape(const AssetShape* shape) {
    return shape && shape->size != Vec3(0) && !fillsItsCell(*shape);
}

size_t separateShapesOf(const TileGrid& tiles, TileSources& sources) {
    size_t count = 0;
    for (const ChunkIndex at : tiles.chunks().indices())
        for (const TileChunk::PaletteEntry& entry : tiles.chunks()[at].palette())
            count += entry.uses > 0 && isSeparateShape(sources.find(entry.tile)->shape) ? entry.uses : 0;
    return count;
}

} // namespace

struct TerrainExpander::Memory {
    struct Chunk {
        BakedChunk baked;
        std::shared_ptr<const Geometry> geometry;
    };

    std::shared_ptr<Art> art;
    Terrain terrain;
    ChunkSetting setting;
    /// Those that draw something or have warnings.
    std::map<ChunkIndex, Chunk, RowOrder> chunks;
    ChunkSet animated, warned;

    /// False when the chunk looks as it did.
    bool rebake(ChunkIndex at) {
        BakedChunk baked = bakeChunk(terrain, at, art->sources, art->textures);
        const auto keepIn = [at](ChunkSet& set, bool isKept) {
            if (isKept)
                set.insert(at);
            else
                set.erase(at);
        };
        keepIn(animated, !baked.animatedCells.empty());
        keepIn(warned, baked.hasWarnings());
        if (baked.empty() && !baked.hasWarnings())
            return chunks.erase(at) > 0;
        Chunk& chunk = chunks[at];
        const bool hasSameSurface = chunk.baked.surface && *chunk.baked.surface == *baked.surface;
        const bool isSame =
            hasSameSurface && chunk.baked.animatedCells == baked.animatedCells && chunk.baked.shapes == baked.shapes;
        if (hasSameSurface)
            baked.surface = chunk.baked.surface;
        else
            chunk.geometry = baked.surface->faces.empty() ? nullptr : geometryOf(baked.surface);
        chunk.baked = std::move(baked);
        return !isSame;
    }

    std::vector<Text> warnings() const {
        std::map<std::string, Text> ofTiles;
        std::vector<Text> all;
        for (const ChunkIndex at : warned) {
            const BakedChunk& baked = chunks.at(at).baked;
            for (const TileSource* source : baked.faultyTiles)
                ofTiles.emplace(source->warning.str(), source->warning);
            if (baked.bentAnimatedCell && all.empty())
                all.push_back(Text::tr("the cell %1, %2 is bent, so its animated tile stands still; a clip plays only "
                                       "on a level cell or an even slope")
                                  .arg(baked.bentAnimatedCell->x)
                                  .arg(baked.bentAnimatedCell->y));
        }
        for (const auto& entry : ofTiles)
            all.push_back(entry.second);
        return all;
    }
};

TerrainExpander::TerrainExpander(AssetLibrary& library, std::filesystem::path folder)
    : m_sheets(library, std::move(folder)) {}

BakeDiagnostics TerrainExpander::prepare(Header& baked) {
    if (m_sheets.setAssets(baked.assets) || !m_art)
        m_art = std::make_shared<Art>(Art{TileSources(m_sheets)});
    m_usesLighting = baked.usesLighting();
    m_light = m_usesLighting ? Light() : baked.light;
    m_hasSeparateShapes = std::ranges::any_of(baked.assets, [](const Shared<Asset>& asset) {
        const auto hasOne = [](const auto& owner) { return isSeparateShape(owner.tileShape.get()); };
        return hasOne(*asset) || std::ranges::any_of(asset->frames, hasOne) ||
               std::ranges::any_of(asset->autotiles, hasOne);
    });
    return {};
}

std::optional<Forecast> TerrainExpander::forecast(const Payload& payload) {
    Forecast forecast{.depth = 3};
    for (const TileLayer& layer : std::get<Terrain>(payload).tileLayers)
        if (layer.visible)
            forecast.nodes += 2 * layer.tiles.chunks().size() + layer.tiles.animatedCells() +
                              (m_hasSeparateShapes ? separateShapesOf(layer.tiles, m_art->sources) : 0);
    return forecast;
}

Expansion TerrainExpander::expand(const ExpansionRequest& request) {
    if (!request.memory)
        request.memory = std::make_shared<Memory>();
    Memory& memory = *std::static_pointer_cast<Memory>(request.memory);
    ChunkSet changed;
    if (memory.art != m_art) {
        for (const auto& entry : memory.chunks)
            changed.insert(entry.first);
        memory = {m_art};
    }
    const Terrain before = std::exchange(memory.terrain, std::get<Terrain>(request.payload));
    for (const ChunkIndex at : chunksAffected(before, memory.terrain))
        if (memory.rebake(at))
            changed.insert(at);

    const Site& site = request.site;
    const ChunkSetting setting{memory.terrain.unlit,      site.order, site.sortOffset,
                               site.placement.pose.basis, m_light,    m_usesLighting};
    const ChunkSetting old = std::exchange(memory.setting, setting);
    if (old.unlit != setting.unlit || old.order != setting.order || old.sortOffset != setting.sortOffset)
        for (const auto& entry : memory.chunks)
            changed.insert(entry.first);
    else if (old != setting && (!setting.unlit || old.usesLighting != setting.usesLighting))
        changed.insert(memory.animated.begin(), memory.animated.end());

    Expansion expansion{.warnings = memory.warnings(), .isPartial = true};
    for (const ChunkIndex at : changed) {
        const auto chunk = memory.chunks.find(at);
        expansion.pieces.push_back(std::make_shared<const Piece>(
            chunk == memory.chunks.end()
                ? Piece{.key = pieceKeyOf(at)}
                : chunkPiece(at, chunk->second.baked, chunk->second.geometry, setting, m_art->textures)));
    }
    return expansion;
}

} // namespace standee
