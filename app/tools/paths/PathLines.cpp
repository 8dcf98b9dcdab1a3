#include "app/tools/paths/PathLines.h"

#include "app/tools/Outlines.h"
#include "core/path/PathEdits.h"

namespace standee {

std::vector<Ground> groundsFollowedBy(const Canvas& canvas, const Path& path) {
    return path.followGround && !path.asset.empty() ? canvas.grounds() : std::vector<Ground>();
}

std::vector<Vec3> shownPointsOf(const Canvas& canvas, Slot path) {
    const Path& shape = *canvas.scene()[path].as<Path>();
    const Placement placed = canvas.stage().placement(path);
    const std::vector<Ground> grounds = groundsFollowedBy(canvas, shape);
    std::vector<Vec3> points = shape.points;
    for (Vec3& point : points)
        point = nearestGroundPoint(grounds, placed.toWorld(point)).value_or(placed.toWorld(point));
    return points;
}

QList<QLineF> linesOfPath(const Canvas& canvas, Slot path) {
    const Path& shape = *canvas.scene()[path].as<Path>();
    const std::vector<Vec3> points = shownPointsOf(canvas, path);
    const std::vector<Ground> grounds = groundsFollowedBy(canvas, shape);
    // A line is bent over the ground in this many pieces. A path of many lines needs fewer for each.
    const size_t pieces = grounds.empty() ? 1 : std::clamp<size_t>(512 / (points.size() + 1), 1, 32);
    QList<QLineF> lines;
    for (size_t index = 0; index < lineCount(shape); ++index) {
        Vec3 from = points[index];
        for (size_t piece = 1; piece <= pieces; ++piece) {
            const Vec3 straight = glm::mix(points[index], points[(index + 1) % points.size()],
                                           static_cast<double>(piece) / static_cast<double>(pieces));
            const Vec3 to = nearestGroundPoint(grounds, straight).value_or(straight);
            addLine(lines, canvas, std::exchange(from, to), to);
        }
    }
    return lines;
}

bool pathCrosses(const Canvas& canvas, Slot path, const QRectF& box) {
    return std::ranges::any_of(linesOfPath(canvas, path), [&box](const QLineF& line) {
        return pathThrough({line.p1(), line.p2()}).intersects(box);
    });
}

} // namespace standee
