#pragma once

#include "app/tools/Handle.h"

namespace standee {

/// The corners, which resize a sprite.
Handles cornerHandles(const Canvas& canvas, Slot sprite);
/// The pivot, and the heel line or, on a layer that sorts along the ground, the line of its sort offset.
Handles pivotAndSortHandles(const Canvas& canvas, Slot sprite);
/// The field of view or the height, and the near and far planes.
Handles cameraHandles(const Canvas& canvas, Slot camera);

/// The depth at which a camera's frustum is drawn as ending.
double frustumDepthShown(const Canvas& canvas, const View& camera, bool selected);

} // namespace standee
