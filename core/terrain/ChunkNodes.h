#pragma once

#include "core/bake/Expander.h"
#include "core/terrain/ChunkBake.h"

namespace standee {

/// What a chunk's nodes take from their terrain's node and from the scene.
struct ChunkSetting {
    bool unlit = false;
    int32_t order = 0;
    double sortOffset = 0;
    /// Of the terrain in the world. With the light, it decides how bright an animated cell is.
    Mat3 basis{1};
    Light light;
    /// The scene has a lit layer, shadows or fog. The renderer then lights an animated cell, and not the bake.
    bool usesLighting = false;
    bool operator==(const ChunkSetting&) const = default;
};

/// Ascends in RowOrder.
uint64_t pieceKeyOf(ChunkIndex chunk);

/// `geometry` is null for a chunk that has no faces.
Piece chunkPiece(ChunkIndex chunk, const BakedChunk& baked, std::shared_ptr<const Geometry> geometry,
                 const ChunkSetting& setting, TileTextures& textures);

} // namespace standee
