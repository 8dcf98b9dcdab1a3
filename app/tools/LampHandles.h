#pragma once

#include "app/tools/Handle.h"

namespace standee {

/// A ring at the lamp's range. Its guides show the lamp's height, and the pool of light on the ground.
Handles lampHandles(const Canvas& canvas, Slot lamp);

} // namespace standee
