#include "core/collision/Prism.h"

#include <glm/common.hpp>

#include <algorithm>

namespace standee {
namespace {

/// For a cylinder that leans or is oval.
constexpr int cylinderSides = 16;

double crossOf(const Vec2& one, const Vec2& other) {
    return one.x * other.y - one.y * other.x;
}

/// The slope of whichever pair of axes lies flattest.
Vec2 topSlopeOf(const Mat3& basis, GroundPlane plane) {
    Vec2 slope(0);
    double flattest = 0;
    for (const int axis : {1, 0, 2}) {
        const Vec3 normal = glm::cross(basis[(axis + 1) % 3], basis[(axis + 2) % 3]);
        if (const double up = plane.heightOf(normal); std::abs(up) > (flattest + 1e-9) * glm::length(normal)) {
            flattest = std::abs(up) / glm::length(normal);
            slope = -plane.along(normal) / up;
        }
    }
    return slope;
}

} // namespace

// Andrew's monotone chain.
std::vector<Vec2> convexHull(std::vector<Vec2> points) {
    std::ranges::sort(points, {}, [](const Vec2& point) { return std::pair(point.x, point.y); });
    std::vector<Vec2> hull;
    for (int half = 0; half < 2; ++half) {
        const size_t start = hull.size();
        for (const Vec2& point : points) {
            while (hull.size() >= start + 2 && crossOf(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

std::vector<Vec2> ringOf(const CollisionShape& shape) {
    const Vec2 half = Vec2(shape.size.x, shape.size.z) / 2.;
    std::vector<Vec2> ring;
    switch (shape.form) {
    case ShapeForm::Box:
        return {-half, {half.x, -half.y}, half, {-half.x, half.y}};
    case ShapeForm::Cylinder:
        for (int side = 0; side < cylinderSides; ++side)
            ring.push_back(cosSin(360. * side / cylinderSides) * half);
        break;
    case ShapeForm::Polygon:
        return shape.points;
    case ShapeForm::Heights:
        break;
    }
    return ring;
}

std::array<Vec2, 2> Prism::bounds() const {
    std::array<Vec2, 2> box{outline.front(), outline.front()};
    for (const Vec2& point : outline)
        box = {glm::min(box[0], point - radius), glm::max(box[1], point + radius)};
    return box;
}

double Prism::heightAt(const Vec2& point) const {
    return std::clamp(firstHeight + glm::dot(slope, point - outline.front()), bottom, top);
}

Contact contactWith(const Prism& prism, const Vec2& point) {
    Vec2 nearest = prism.outline.front(), nearestEdge(0, -1), from = prism.outline.back();
    double least = std::numeric_limits<double>::infinity(), doubleArea = 0;
    bool isInside = false;
    for (const Vec2& to : prism.outline) {
        const Vec2 edge = to - from;
        const double lengthSquared = glm::dot(edge, edge);
        const Vec2 onEdge =
            from + edge * (lengthSquared > 0 ? std::clamp(glm::dot(point - from, edge) / lengthSquared, 0., 1.) : 0);
        if (const double squared = glm::dot(point - onEdge, point - onEdge); squared < least) {
            least = squared;
            nearest = onEdge;
            nearestEdge = lengthSquared > 0 ? edge : nearestEdge;
        }
        if ((from.y > point.y) != (to.y > point.y) && point.x < from.x + (point.y - from.y) / edge.y * edge.x)
            isInside = !isInside;
        doubleArea += crossOf(from - point, to - point);
        from = to;
    }
    const double away = std::sqrt(least) * (isInside ? -1 : 1);
    const Vec2 normal = std::abs(away) > 1e-12 ? (point - nearest) / away
                                               : Vec2(nearestEdge.y, -nearestEdge.x) / glm::length(nearestEdge) *
                                                     (doubleArea < 0 ? -1. : 1.);
    const double distance = away - prism.radius;
    return {distance, normal, distance > 0 ? nearest + normal * prism.radius : point};
}

std::optional<Prism> prismOf(const CollisionShape& shape, const Placement& placement, GroundPlane plane) {
    const std::vector<Vec2> ring = ringOf(shape);
    if (ring.empty())
        return std::nullopt;
    const Mat3& basis = placement.pose.basis;
    const bool isUpright = glm::length(plane.along(basis[1])) <= 1e-9 * glm::length(basis[1]);
    constexpr double endless = std::numeric_limits<double>::infinity();
    Prism prism{.bottom = endless, .top = -endless, .firstHeight = -endless, .slope = topSlopeOf(basis, plane)};
    std::vector<Vec3> corners;
    for (const double height : {0., shape.size.y})
        for (const Vec2& point : ring) {
            corners.push_back(placement.toWorld({point.x, height, point.y}));
            prism.outline.push_back(plane.along(corners.back()));
        }

    const Vec2 width = plane.along(basis[0]) * shape.size.x, depth = plane.along(basis[2]) * shape.size.z;
    const double diameter = glm::length(width);
    const bool isRound = std::abs(glm::length(depth) - diameter) <= 1e-9 * diameter &&
                         std::abs(glm::dot(width, depth)) <= 1e-9 * diameter * diameter;
    if (!isUpright) {
        prism.outline = convexHull(prism.outline);
    } else if (shape.form == ShapeForm::Cylinder && isRound) {
        prism.outline = {plane.along(placement.origin)};
        prism.radius = diameter / 2;
    } else {
        prism.outline.resize(ring.size());
    }
    for (const Vec3& corner : corners) {
        const double height = plane.heightOf(corner);
        prism.bottom = std::min(prism.bottom, height);
        prism.top = std::max(prism.top, height);
        prism.firstHeight =
            std::max(prism.firstHeight, height - glm::dot(prism.slope, plane.along(corner) - prism.outline.front()));
    }
    return prism;
}

} // namespace standee
