#pragma once

#include "core/scene/Values.h"

#include <algorithm>

namespace standee {

/// A rotation of a view about a point, in degrees.
struct OrbitOffset {
    double degrees = 0;
    double elevation = 0;
    Vec3 around{0};
    bool operator==(const OrbitOffset&) const = default;
};

/// The settings that all tools and views share. A tool's own options are its members. Lengths are in world units.
struct ToolSettings {
    bool localAxes = false;
    /// Holding Ctrl does the opposite.
    bool snap = false;
    bool snapToSurface = true;
    double gridStep = 1;
    double angleStep = 15;

    /// The current layer in the Layers panel.
    std::optional<LayerId> layer;

    /// A click on a marker inside a prefab selects that marker, and not the whole instance.
    bool picksMarkers = false;

    bool showGrid = true;
    bool showOrder = false;
    bool showReferences = true;
    bool showCollision = false;
    /// The scene view shows every colour as it is, without light, shadow or fog.
    bool showUnlit = false;
    /// The playback time of clips, in seconds.
    double time = 0;
    /// The rotation that the orbit preview applies to the game view.
    OrbitOffset gameOrbit;

    /// Brings each number into its range.
    void clamp() {
        gridStep = std::clamp(gridStep, 1e-4, 1e6);
        angleStep = std::clamp(angleStep, 0.1, 180.);
    }
};

} // namespace standee
