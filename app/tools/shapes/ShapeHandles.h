#pragma once

#include "app/tools/Handle.h"

namespace standee {

/// The sides, the top and the corners of the node's shape: its own, or the one that its asset gives it. None if it has
/// neither.
Handles shapeHandles(const Canvas& canvas, Slot slot);

} // namespace standee
