#pragma once

// Overlays of the scene view other than handles and outlines.

#include "app/tools/Handle.h"

namespace standee {

/// Cameras with their frustums, and empty groups as named markers.
void paintMarkers(QPainter& painter, const Canvas& canvas, NodeId hovered);
/// Each sprite's sort point, with its place in the drawing order.
void paintDrawOrder(QPainter& painter, const Canvas& canvas);

} // namespace standee
