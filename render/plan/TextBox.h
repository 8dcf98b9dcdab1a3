#pragma once

#include "render/plan/Quad.h"

namespace standee {

/// The rectangle around all glyphs of a text, as one camera sees it. None for a text without ink, and for any other
/// kind of node.
std::optional<Quad> textBoxOf(const Stage& stage, Slot text, const View& view);

} // namespace standee
