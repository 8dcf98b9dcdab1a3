#pragma once

#include "app/tools/Handle.h"

namespace standee {

// Each is for the canvas's movable nodes, and keeps its size on screen.

Handles moveGizmo(const Canvas& canvas);
Handles rotateGizmo(const Canvas& canvas);
Handles scaleGizmo(const Canvas& canvas);

} // namespace standee
