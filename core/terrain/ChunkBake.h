#pragma once

#include "core/terrain/ChunkMesh.h"

#include <set>

namespace standee {

/// What one chunk of a terrain shows, wherever the terrain stands.
struct BakedChunk {
    struct AnimatedCell {
        Cell local;
        Look look;
        bool operator==(const AnimatedCell&) const = default;
    };

    std::shared_ptr<const ChunkSurface> surface;
    /// Each becomes a sprite.
    std::vector<AnimatedCell> animatedCells;
    /// As chunkShapes gives them.
    std::vector<Node> shapes;
    /// The first cell that is not planar, and so cannot play its clip.
    std::optional<Cell> bentAnimatedCell;
    /// Those of its tiles that have a warning.
    std::set<const TileSource*> faultyTiles;

    bool empty() const { return surface->faces.empty() && animatedCells.empty() && shapes.empty(); }
    bool hasWarnings() const { return bentAnimatedCell || !faultyTiles.empty(); }
};

/// It depends on the chunk's cells and on those that touch them.
BakedChunk bakeChunk(const Terrain& terrain, ChunkIndex chunk, TileSources& sources, TileTextures& textures);

} // namespace standee
