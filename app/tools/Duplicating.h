#pragma once

#include "app/tools/Canvas.h"

namespace standee {

/// Copies the selection, and selects the copies. They go beside their originals, on the ground there, so that they can
/// be seen. A camera's copy stays where it is.
void duplicateBeside(const Canvas& canvas);

} // namespace standee
