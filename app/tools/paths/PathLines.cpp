#include "app/tools/paths/PathLines.h"

#include "app/tools/Outlines.h"
#include "core/path/PathEdits.h"

namespace standee {

std::vector<Vec3> shownPointsOf(const Canvas& canvas, Slot path) {
    const Path& shape = *canvas.scene()[path].as<Path>();
    const Placement placed = canvas.stage().placement(path);
    const bool follows = shape.followGround && !shape.asset.empty();
    std::vector<Vec3> points = shape.points;
    const std::vector<Ground> grounds = follows ? canvas.grounds() : std::vector<Ground>();
    for (Vec3& point : points)
        point = nearestGroundPoint(grounds, placed.toWorld(point)).value_or(placed.toWorld(point));
    return points;
}

QList<QLineF> linesOfPath(const Canvas& canvas, Slot path) {
    const std::vector<Vec3> points = shownPointsOf(canvas, path);
    QList<QLineF> lines;
    for (size_t index = 0; index < lineCount(*canvas.scene()[path].as<Path>()); ++index)
        addLine(lines, canvas, points[index], points[(index + 1) % points.size()]);
    return lines;
}

bool pathCrosses(const Canvas& canvas, Slot path, const QRectF& box) {
    return std::ranges::any_of(linesOfPath(canvas, path), [&box](const QLineF& line) {
        return pathThrough({line.p1(), line.p2()}).intersects(box);
    });
}

} // namespace standee
