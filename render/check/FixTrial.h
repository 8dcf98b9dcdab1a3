#pragma once

// A quick fix is offered only where it suits the art, and where checking again shows that it helps.

#include "render/check/Sweep.h"

namespace standee {

/// Whether the fix would take apart what was built together, which no check would notice: a wall that starts to turn,
/// or a glow that leaves its lamp.
bool spoilsArt(const Stage& stage, const Occurrence& occurrence);

/// Applies the finding's fixes to a copy of their surroundings, and sweeps that before and after. They help when fewer
/// pixels are at fault, and no fault is new.
bool fixesHelp(const Stage& stage, const Finding& finding, const OrbitRange& orbit);

} // namespace standee
