#pragma once

#include "app/tools/Canvas.h"

#include <QLineF>

namespace standee {

/// None for a path without art, whose points are where the game finds them.
std::vector<Ground> groundsFollowedBy(const Canvas& canvas, const Path& path);
/// The points in the world, where the view shows them: on the terrain, if the path's art follows that.
std::vector<Vec3> shownPointsOf(const Canvas& canvas, Slot path);
/// The parts of its lines that are in view, in pixels.
QList<QLineF> linesOfPath(const Canvas& canvas, Slot path);
/// Whether one of those lines passes through the box.
bool pathCrosses(const Canvas& canvas, Slot path, const QRectF& box);

} // namespace standee
