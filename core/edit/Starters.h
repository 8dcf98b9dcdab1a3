#pragma once

#include "core/scene/Scene.h"

namespace standee {

enum class Starter : uint8_t {
    /// Flat art standing on a ground in XZ, under a perspective camera.
    Standing,
    /// A map in XY, sorted by y, under an orthographic camera.
    TopDown
};

/// Three layers, a ground, a world camera and a HUD camera.
Scene starterScene(Starter starter);

/// An orthographic camera, sized in pixels, that draws these layers over the earlier cameras.
Camera hudLens(LayerMask layers);

} // namespace standee
