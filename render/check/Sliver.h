#pragma once

#include "render/plan/Quad.h"

namespace standee {

/// A sprite that shows less than this part of its breadth is a sliver.
constexpr double edgeOnWidth = 0.1;

/// How much of its breadth a quad shows, where that is most: 1 face on, 0 edge-on, and negative from behind. None
/// when it is out of view or has no area.
std::optional<double> apparentWidth(const Quad& quad, const View& view);

/// Whether the sprite lies flat and the camera is above or below it. Ground is meant to be seen at a slant.
bool isSeenAsGround(const Sprite& sprite, const Quad& quad, const View& view);

} // namespace standee
