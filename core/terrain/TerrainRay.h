#pragma once

#include "core/terrain/Surface.h"

namespace standee {

struct TerrainHit {
    TerrainSpot spot;
    Vec3 point{0};
};

/// The first top or wall that a ray meets, all in the terrain's own space. It needs no mesh, and transparent texels
/// count as solid. It gives up after a few thousand cells.
std::optional<TerrainHit> castRay(const Terrain& terrain, const Vec3& origin, const Vec3& direction);

} // namespace standee
