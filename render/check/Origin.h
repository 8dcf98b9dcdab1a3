#pragma once

#include "core/bake/Owners.h"
#include "core/terrain/Surface.h"
#include "render/plan/Stage.h"

namespace standee {

/// The terrain and the path that a drawn node comes from. Each id is 0 where there is none.
struct Origin {
    NodeId terrain = 0, path = 0;
    /// None where the whole terrain is meant.
    std::optional<TerrainSpot> spot;
};

/// `point` is in the world, and lies on the node. An animated cell needs none.
Origin originOf(const Stage& stage, Slot slot, const std::optional<Vec3>& point = {});

/// `cell 3, 4`, or `row 0 of the north wall of cell 3, 4`.
Text describeSpot(const TerrainSpot& spot);

} // namespace standee
