#pragma once

#include "render/plan/Plan.h"

namespace standee {

/// For each layer id, the view of the first of `cameras` that draws the layer, or a view through `fallback` from the
/// origin when none does. A target that cannot follow a camera at run time fixes sizes and directions for this view.
std::vector<View> layerViews(const Stage& stage, const std::vector<Slot>& cameras, const Camera& fallback);

} // namespace standee
