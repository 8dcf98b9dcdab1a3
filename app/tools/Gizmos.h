#pragma once

#include "app/tools/Handle.h"

namespace standee {

// The gizmos act on the canvas's movable nodes, and have a constant size on screen.

Handles moveGizmo(const Canvas& canvas);
Handles rotateGizmo(const Canvas& canvas);
Handles scaleGizmo(const Canvas& canvas);

} // namespace standee
