#pragma once

// The sun and the fog, in terms of the camera that shows the world.

#include "app/document/Document.h"

namespace standee {

/// Where the sun stands, in degrees.
struct SunAngles {
    /// Clockwise from where the camera looks, seen from above. In a top-down scene, from the top of the picture.
    double bearing = 0;
    /// Above the ground.
    double height = 90;

    static SunAngles of(const SceneTree& scene, const Vec3& direction);
    /// The way that its light travels.
    Vec3 direction(const SceneTree& scene) const;
};

void setShadows(Transaction& transaction, bool on);
/// A new fog has the colour of the camera's background, and begins a little before what the camera looks at.
void setFogOn(Transaction& transaction, bool on);

enum class LightPreset : uint8_t { Noon, Evening, Night, Mist };

/// Sets the sun, the shadows, the fog and the sky, and lets light reach the world, as one step of undo.
void applyLightPreset(Document& document, LightPreset preset, const QString& stepName);

} // namespace standee
