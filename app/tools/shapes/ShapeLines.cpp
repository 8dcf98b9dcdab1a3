#include "app/tools/shapes/ShapeLines.h"

#include "app/tools/Outlines.h"

namespace standee {

QList<QLineF> linesOfShape(const Canvas& canvas, const PlacedShape& placed) {
    const GroundPlane plane = groundPlaneIn(canvas);
    const std::optional<Prism> found = prismOf(placed.shape, placed.placement, plane);
    if (!found)
        return {};
    const Prism& prism = *found;
    const double pixelSize = std::abs(canvas.pixelSizeAt(placed.placement.origin));
    std::vector<Vec2> ring = prism.outline;
    if (prism.radius > 0) {
        const int sides = prism.radius > 12 * pixelSize ? 32 : 8;
        ring.clear();
        for (int side = 0; side < sides; ++side)
            ring.push_back(prism.outline.front() + cosSin(360. * side / sides) * prism.radius);
    }
    const bool showsHeight = !plane.isTopDown && prism.top - prism.bottom > 4 * pixelSize;
    const size_t uprightEvery = placed.shape.form == ShapeForm::Cylinder ? std::max<size_t>(ring.size() / 4, 1) : 1;
    const auto foot = [&](const Vec2& at) { return plane.pointAt(at, prism.bottom); };
    const auto top = [&](const Vec2& at) { return plane.pointAt(at, prism.heightAt(at)); };
    QList<QLineF> lines;
    for (size_t index = 0; index < ring.size(); ++index) {
        const Vec2 from = ring[index], to = ring[(index + 1) % ring.size()];
        addLine(lines, canvas, foot(from), foot(to));
        if (showsHeight)
            addLine(lines, canvas, top(from), top(to));
        if (showsHeight && index % uprightEvery == 0)
            addLine(lines, canvas, foot(from), top(from));
    }
    return lines;
}

QList<QLineF> linesOfShape(const Canvas& canvas, Slot shape) {
    return linesOfShape(canvas, {*canvas.scene()[shape].as<CollisionShape>(), canvas.stage().placement(shape)});
}

double radiusAround(const PlacedShape& placed) {
    Vec3 reach = placed.shape.size * Vec3(0.5, 1, 0.5);
    for (const Vec2& point : placed.shape.points)
        reach = glm::max(reach, glm::abs(Vec3(point.x, 0, point.y)));
    const Mat3& basis = placed.placement.pose.basis;
    return glm::length(basis[0]) * reach.x + glm::length(basis[1]) * reach.y + glm::length(basis[2]) * reach.z;
}

ShapeHit hitOnShape(const Canvas& canvas, Slot shape, const Vec2& pixel) {
    constexpr double lineReach = 4;
    const PlacedShape placed{*canvas.scene()[shape].as<CollisionShape>(), canvas.stage().placement(shape)};
    const Ray ray = canvas.view().rayThrough(pixel);
    const Vec3 origin = placed.placement.origin;
    const double aside = glm::length(glm::cross(origin - ray.origin, glm::normalize(ray.direction)));
    if (aside > radiusAround(placed) + 2 * lineReach * std::abs(canvas.pixelSizeAt(origin)))
        return ShapeHit::Miss;
    std::vector<Vec2> ends;
    for (const QLineF& line : linesOfShape(canvas, placed)) {
        ends.emplace_back(line.x1(), line.y1());
        ends.emplace_back(line.x2(), line.y2());
        if (std::abs(contactWith({.outline = {ends.end() - 2, ends.end()}}, pixel).distance) <= lineReach)
            return ShapeHit::Edge;
    }
    if (ends.empty())
        return ShapeHit::Miss;
    const Prism silhouette{.outline = convexHull(ends)};
    const Vec2 share = (silhouette.bounds()[1] - silhouette.bounds()[0]) / Vec2(canvas.view().frameSize);
    return share.x * share.y < 0.25 && contactWith(silhouette, pixel).distance < 0 ? ShapeHit::Inside : ShapeHit::Miss;
}

} // namespace standee
