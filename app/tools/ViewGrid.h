#pragma once

#include "app/tools/Canvas.h"
#include "app/tools/Viewpoint.h"
#include "render/gl/Grid.h"

namespace standee {

/// The grid that suits the view: on the ground, or facing an orthographic view along an axis, with steps that can be
/// told apart. Close up in the flat mode its cells are texels.
Grid gridFor(const Canvas& canvas, const Viewpoint& viewpoint, bool isFlat);

} // namespace standee
