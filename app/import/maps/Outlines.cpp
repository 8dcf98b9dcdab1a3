#include "app/import/maps/Outlines.h"

#include "core/collision/Prism.h"
#include "core/scene/Placement.h"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

namespace standee::maps {

Mat2 turnBy(double degrees) {
    const Vec2 along = cosSin(degrees);
    return {along, Vec2(-along.y, along.x)};
}

Mat2 scaleBy(const Vec2& factors) {
    return {factors.x, 0, 0, factors.y};
}

MapOutline transformed(const MapOutline& outline, const Mat2& matrix, const Vec2& shift) {
    const Mat2 axes = matrix * turnBy(outline.rotation);
    MapOutline result{.form = outline.form, .position = matrix * outline.position + shift, .points = outline.points};
    const bool isBox = outline.form == MapForm::Rectangle || outline.form == MapForm::Ellipse;
    if (isBox) {
        result.position += axes * ((0.5 - outline.pivot) * outline.size);
        result.pivot = Vec2(0.5);
    }
    const Vec2 lengths(glm::length(axes[0]), glm::length(axes[1]));
    if (std::abs(glm::dot(axes[0], axes[1])) <= 1e-9 * lengths.x * lengths.y) {
        // A mirror counts as one of x, so that it adds no half turn.
        const double mirror = axes[0].x * axes[1].y < axes[0].y * axes[1].x ? -1 : 1;
        result.rotation = roundOffNoise(glm::degrees(std::atan2(-axes[1].x, axes[1].y)));
        result.size = glm::abs(outline.size) * lengths;
        for (Vec2& point : result.points)
            point *= lengths * Vec2(mirror, 1);
        return result;
    }
    if (isBox) {
        result.form = MapForm::Polygon;
        result.points = ringOf({.form = outline.form == MapForm::Ellipse ? ShapeForm::Cylinder : ShapeForm::Box,
                                .size = {outline.size.x, 1, outline.size.y}});
    }
    for (Vec2& point : result.points)
        point = axes * point;
    return result;
}

MapOutline capsuleIn(const MapOutline& box) {
    constexpr int sidesOfEnd = 8;
    const double radius = std::min(box.size.x, box.size.y) / 2;
    const double firstAngle = box.size.x > box.size.y ? -90 : 0;
    MapOutline capsule{.form = MapForm::Polygon, .position = box.position, .rotation = box.rotation};
    for (const double end : {1., -1.})
        for (int corner = 0; corner <= sidesOfEnd; ++corner)
            capsule.points.push_back(
                (0.5 - box.pivot) * box.size +
                end * (box.size / 2. - radius + radius * cosSin(firstAngle + 180. * corner / sidesOfEnd)));
    return capsule;
}

} // namespace standee::maps
