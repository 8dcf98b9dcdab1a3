#pragma once

#include "core/scene/Values.h"

#include <array>

namespace standee {

/// An endless grid through the origin, which an editor draws among the scene.
struct Grid {
    /// The world axis that is normal to it: 0, 1 or 2.
    int normalAxis = 1;
    /// In world units. The major step is a multiple of the minor one.
    double minorStep = 1;
    double majorStep = 10;
    Color color;
    /// For the lines that are the world's X, Y and Z axes.
    std::array<Color, 3> axisColors;
    /// How many of the plan's draws come before it.
    size_t afterDraws = 0;
};

} // namespace standee
