#pragma once

// A drawing of the game's own is a sprite with no size and no colour. So it is inherited, sorted, copied and merged by
// the rules of any other, and only its draw is replaced.

#include "render/runtimes/cpp/World.h"

#include "render/gl/Renderer.h"

namespace standee::runtime {

/// Takes the drawings out of the plan, and returns the calls to their painters. None is culled by the view's sides,
/// since only the game knows how large it is.
std::vector<Interlude> takeDrawings(World& world, standee::Plan& plan);

} // namespace standee::runtime
