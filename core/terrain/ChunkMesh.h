#pragma once

#include "core/terrain/CellLooks.h"
#include "core/terrain/Surface.h"
#include "core/terrain/TileTextures.h"

namespace standee {

/// The first four are in the order of Side.
enum class FaceKind : uint8_t {
    NorthWall,
    EastWall,
    SouthWall,
    WestWall,
    Top,
    /// A top that sinks in its middle, beneath an animated tile's sprite. It closes the cracks around the sprite
    /// without z-fighting with it.
    Hollow,
};

struct Face {
    /// An index into the surface's textures.
    uint16_t texture = 0;
    /// As indexInChunk gives it.
    uint8_t cell = 0;
    FaceKind kind = FaceKind::Top;
    bool operator==(const Face&) const = default;
};

/// All that a chunk's meshes are made from, in a fiftieth of their memory.
struct ChunkSurface {
    /// The chunk's first cell, counted from the mesh's origin.
    Cell firstCell{0};
    double cell = 1, step = 1;
    bool flat = false;
    PaddedChunk<Corners> heights;
    PaddedChunk<bool> exists;
    std::vector<std::shared_ptr<const TileTexture>> textures;
    std::vector<Face> faces;

    /// As walls see them: 0 where the cell does not exist.
    Corners solidCorners(Cell local) const { return exists[local] ? heights[local] : Corners{}; }
    /// Empty where the cell does not exist.
    WallSpan wallOf(Cell local, Side side) const;
    /// In the mesh's space.
    Vec3 pointAt(Cell local, size_t corner, double height) const;
    bool operator==(const ChunkSurface&) const = default;
};

/// The cell at which a chunk's mesh has its origin. Neighbouring chunks share it, so that their common vertices go
/// through the same arithmetic and leave no cracks. It moves every 4,096 cells, which keeps floats precise.
Cell meshOriginOf(ChunkIndex chunk);

/// One mesh for each texture. They are built when they are asked for, and are not kept.
std::shared_ptr<const Geometry> geometryOf(std::shared_ptr<const ChunkSurface> surface);

} // namespace standee
