#pragma once

#include "render/plan/Plan.h"

namespace standee {

/// How far down the viewport the item's sort point is: 0 at the top and 1 at the bottom, not clamped.
double zOrderOf(const Stage& stage, const Plan& plan, Slot slot);

/// The layerDepth of each draw of a plan that was made with `all`. A model in two passes counts once.
std::vector<double> layerDepths(const Plan& plan);

/// The JSON that `standee inspect` prints. Nodes outside the view are listed only with the request's `all`.
std::string inspectFrame(Stage& stage, FrameRequest request, Convention convention);

} // namespace standee
