#pragma once

#include "core/scene/Values.h"

#include <algorithm>

namespace standee {

enum class Tool : uint8_t { Select, Move, Rotate, Scale, Stamp, Scatter };

/// Of a view, about a point, in degrees.
struct OrbitOffset {
    double degrees = 0;
    double elevation = 0;
    Vec3 around{0};
    bool operator==(const OrbitOffset&) const = default;
};

/// What the tool bar and the View menu set. Lengths are in world units.
struct ToolSettings {
    Tool tool = Tool::Move;
    bool localAxes = false;
    /// Holding Ctrl does the opposite.
    bool snap = false;
    bool snapToSurface = true;
    double gridStep = 1;
    double angleStep = 15;

    /// The stamp and the scatter brush lay images flat on the ground.
    bool flat = false;
    bool erase = false;
    double radius = 3;
    double spacing = 2;
    /// A scattered copy's scale differs from 1 by up to this much.
    double scaleSpread = 0.2;
    bool randomFlip = true;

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
        radius = std::clamp(radius, 0.05, 1e6);
        spacing = std::clamp(spacing, 0.01, 1e6);
        scaleSpread = std::clamp(scaleSpread, 0., 0.9);
    }

    bool usesBrush() const { return tool == Tool::Stamp || tool == Tool::Scatter; }
};

} // namespace standee
