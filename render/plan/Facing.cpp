#include "render/plan/Facing.h"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace standee {
namespace {

/// A vector shorter than this has no direction.
constexpr double tiny = 1e-4;

std::optional<Vec3> unit(const Vec3& vector) {
    const double length = glm::length(vector);
    return length < tiny ? std::nullopt : std::optional(vector / length);
}

Vec3 towardCamera(const Vec3& origin, const View& view) {
    return view.camera.isOrthographic() ? view.back : unit(view.eye - origin).value_or(view.back);
}

Vec3 uprightRight(const Vec3& axis, const Vec3& toward, const View& view) {
    if (const auto right = unit(glm::cross(axis, toward)))
        return *right;
    return unit(view.right - axis * glm::dot(view.right, axis)).value_or(view.up);
}

} // namespace

QuadAxes quadAxes(Facing facing, double tilt, const Vec3& origin, const Mat3& turn, const View& view) {
    if (view.isSun)
        return {view.right, {0, 1, 0}};
    if (facing == Facing::Screen)
        return {view.right, view.up};
    const Vec3 toward = facing == Facing::Upright ? view.back : towardCamera(origin, view);
    if (facing == Facing::Camera) {
        const auto right = unit(glm::cross(view.up, toward));
        return right ? QuadAxes{*right, glm::cross(toward, *right)} : QuadAxes{view.right, view.up};
    }
    const Vec3& axis = turn[1];
    const Vec3 right = uprightRight(axis, toward, view);
    if (tilt == 0 && view.maxBillboardPitch >= 90)
        return {right, axis};
    const Vec3 normal = glm::cross(right, axis);
    const double elevation = glm::degrees(std::atan2(glm::dot(toward, axis), glm::dot(toward, normal)));
    const double limit = std::max(tilt, std::min(std::abs(elevation), 90.) - view.maxBillboardPitch);
    const Vec2 lean = cosSin(std::clamp(elevation, -limit, limit));
    return {right, axis * lean.x - normal * lean.y};
}

size_t directionSeen(size_t count, const Vec3& origin, const Mat3& turn, const View& view) {
    if (count <= 1)
        return 0;
    // A vector on the left multiplies by the transpose, which takes it into the turn's own axes.
    Vec3 local = towardCamera(origin, view) * turn;
    if (std::hypot(local.x, local.z) < tiny)
        local = -view.up * turn;
    const double degrees = glm::degrees(std::atan2(local.x, local.z));
    const auto millidegrees = static_cast<size_t>(std::floor((degrees < 0 ? degrees + 360 : degrees) * 1000 + 0.5));
    return (millidegrees * count + 180'000) / 360'000 % count;
}

std::optional<Vec3> uprightDepthNormal(const Vec3& origin, const Mat3& turn, const View& view) {
    const Vec3 normal = glm::cross(uprightRight(turn[1], view.back, view), turn[1]);
    const bool inFront = glm::dot(towardCamera(origin, view), normal) > std::sin(glm::radians(5.));
    return inFront ? std::optional(normal) : std::nullopt;
}

double uprightDepthOf(const Vec3& point, const Vec3& origin, const Vec3& normal, const View& view) {
    const double own = view.depthOf(point);
    if (own <= view.camera.nearPlane)
        return own;
    const Ray ray = view.camera.isOrthographic() ? Ray{point + view.back * own, -view.back}
                                                 : Ray{view.eye, (point - view.eye) / own};
    if (glm::dot(ray.direction, normal) >= 0)
        return own;
    return std::clamp(ray.depthOfPlane(origin, normal).value_or(own), view.camera.nearPlane, own);
}

} // namespace standee
