#pragma once

#include "core/scene/Terrain.h"

#include <set>

namespace standee {

using ChunkSet = std::set<ChunkIndex, RowOrder>;

/// The chunks that may look different in the two terrains: those with a changed cell in them or next to them. It takes
/// time for what the two do not share.
ChunkSet chunksAffected(const Terrain& before, const Terrain& after);

} // namespace standee
