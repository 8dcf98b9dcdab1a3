#pragma once

#include "core/scene/Values.h"

#include <algorithm>

namespace standee {

/// Of a view, about a point, in degrees.
struct OrbitOffset {
    double degrees = 0;
    double elevation = 0;
    Vec3 around{0};
    bool operator==(const OrbitOffset&) const = default;
};

/// What the tool bar and the View menu set. Lengths are in world units.
struct ToolSettings {

    bool localAxes = false;
    /// Holding Ctrl does the opposite.
    bool snap = false;
    bool snapToSurface = true;
    double gridStep = 1;
    double angleStep = 15;

    /// The one that is chosen in the layers' table.
    std::optional<LayerId> layer;

    bool showGrid = true;
    bool showOrder = false;
    /// For clips, in seconds.
    double time = 0;
    /// What the orbit preview does to the game view.
    OrbitOffset gameOrbit;

    /// Brings each number into its range.
    void clamp() {
        gridStep = std::clamp(gridStep, 1e-4, 1e6);
        angleStep = std::clamp(angleStep, 0.1, 180.);
    }
};

} // namespace standee
