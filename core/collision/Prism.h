#pragma once

// Every shape collides as a prism: an outline on the ground that reaches from a level bottom to a flat top.

#include "core/scene/Placement.h"

#include <array>

namespace standee {

/// The plane in which things walk: XZ with Y up, or XY in a top-down scene, where heights do not count.
struct GroundPlane {
    bool isTopDown = false;

    Vec2 along(const Vec3& point) const { return {point.x, isTopDown ? point.y : point.z}; }
    double heightOf(const Vec3& point) const { return isTopDown ? point.z : point.y; }
    Vec3 pointAt(const Vec2& at, double height) const {
        return isTopDown ? Vec3(at, height) : Vec3(at.x, height, at.y);
    }
    bool operator==(const GroundPlane&) const = default;
};

/// A top that rises more than this for each unit along the ground is a wall, as high as its highest point.
constexpr double maxWalkableSlope = 1.5;

struct Prism {
    /// A polygon, which may be concave. One point with a `radius` is a circle.
    std::vector<Vec2> outline;
    double radius = 0;
    double bottom = 0, top = 0;
    /// The top's plane: its height over the outline's first point, and its rise along each axis of the ground.
    double firstHeight = 0;
    Vec2 slope{0};

    /// The plane's height, kept between `bottom` and `top`.
    double heightAt(const Vec2& point) const;
    /// The least and the greatest corner on the ground.
    std::array<Vec2, 2> bounds() const;
    bool isSteep() const { return glm::length(slope) > maxWalkableSlope; }
};

/// How a point lies to a prism's outline.
struct Contact {
    /// Negative inside.
    double distance = 0;
    /// The unit direction in which the distance grows.
    Vec2 normal{1, 0};
    /// The point itself when it is inside, and else the nearest one of the outline.
    Vec2 nearest{0};
};

Contact contactWith(const Prism& prism, const Vec2& point);

std::vector<Vec2> convexHull(std::vector<Vec2> points);
/// The shape's outline in its own x and z. Empty for the form `heights`.
std::vector<Vec2> ringOf(const CollisionShape& shape);

/// A box, a cylinder or a polygon. One that leans gets the convex outline of its shadow from above. None for a polygon
/// with no points, and for the form `heights`.
std::optional<Prism> prismOf(const CollisionShape& shape, const Placement& placement, GroundPlane plane);

} // namespace standee
