#pragma once

#include "app/tools/Canvas.h"
#include "app/tools/Viewpoint.h"
#include "render/gl/Grid.h"

namespace standee {

/// The grid for this view: on the ground, or facing an axis-aligned orthographic camera, with lines at least a few
/// pixels apart. Zoomed in far enough in 2D mode, its cells are texels.
Grid gridFor(const Canvas& canvas, const Viewpoint& viewpoint, bool isFlat);

} // namespace standee
