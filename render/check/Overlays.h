#pragma once

// Pictures of a plan's whole viewport, at a lower resolution, to lay over what it draws.

#include "render/plan/Plan.h"

#include <span>

namespace standee {

/// The colour for one draw, for two, and so on. The last is also for more.
std::span<const Color> overdrawScale();
/// How many draws fill each pixel. Clear texels count, since they cost as much.
Image overdrawPicture(const Stage& stage, const Plan& plan);

Color colorOfLayer(LayerId layer);
/// The layer of what is in front at each pixel.
Image layerPicture(const Stage& stage, const Plan& plan);

} // namespace standee
