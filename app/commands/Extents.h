#pragma once

#include "render/plan/Stage.h"
#include "render/plan/View.h"

namespace standee {

/// The corners, in the world, of a sprite as this view sees it, or of a model's box. Empty for a node that draws
/// nothing, and for a sprite whose size is in pixels.
std::vector<Vec3> cornersOf(const Stage& stage, Slot slot, const View& view);

/// The depth of what the view looks at: where it meets the ground plane or, if that is too far away, the distance of
/// the origin.
double focusDepthOf(const View& view, int groundAxis);

} // namespace standee
