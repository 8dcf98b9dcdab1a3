#pragma once

// How wide a sprite appears, for the audit and for explanations.

#include "core/edit/QuickFix.h"
#include "render/plan/Quad.h"

namespace standee {

/// A sprite that shows less than this part of its width counts as edge-on.
constexpr double edgeOnWidth = 0.1;

/// The share of its width that a quad shows, at its widest: 1 face on, 0 edge-on, and negative from behind. None
/// when it is out of view or has no area.
std::optional<double> apparentWidth(const Quad& quad, const View& view);

/// Whether the sprite lies flat and the camera is above or below it. Ground is meant to be seen at a slant.
bool isSeenAsGround(const Sprite& sprite, const Quad& quad, const View& view);

/// About how many pixels the node would cover if it faced the view, from where it stands.
double pixelsFaceOn(const Stage& stage, Slot slot, const View& view);

/// The edit that keeps a sprite from being seen edge-on by this view.
QuickFix fixForEdgeOn(const Stage& stage, Slot slot, const View& view);

} // namespace standee
