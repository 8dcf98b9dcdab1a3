#include "app/tools/Viewpoint.h"

#include "app/commands/Extents.h"

#include <glm/trigonometric.hpp>

namespace standee {
namespace {

constexpr double nearestDistance = 0.01, farthestDistance = 1e6;

double spread(double fov) {
    return 2 * std::tan(glm::radians(fov) / 2);
}

} // namespace

Viewpoint Viewpoint::of(const View& view, int groundAxis) {
    Viewpoint viewpoint{.rotation = rotationAngles(Mat3(view.right, view.up, view.back)),
                        .orthographic = view.camera.isOrthographic()};
    const double depth = focusDepthOf(view, groundAxis);
    viewpoint.target = view.eye - view.back * depth;
    viewpoint.fov = viewpoint.orthographic ? viewpoint.fov : view.camera.fov;
    viewpoint.distance = viewpoint.orthographic ? 2 * view.halfSize.y / spread(viewpoint.fov) : depth;
    return viewpoint;
}

double Viewpoint::height() const {
    return distance * spread(fov);
}

View Viewpoint::view(glm::ivec2 size) const {
    const double reach = std::max(distance * 100, 500.);
    const Camera lens{.projection = orthographic ? Projection::Orthographic : Projection::Perspective,
                      .fov = fov,
                      .nearPlane = orthographic ? -reach : distance / 100,
                      .farPlane = reach,
                      .height = height()};
    View seen(lens, {eye(), {turn(), turn()}}, size);
    seen.maxBillboardPitch = 55;
    return seen;
}

void Viewpoint::orbit(const Vec2& yawAndPitch) {
    rotation.y = std::remainder(rotation.y + yawAndPitch.x, 360);
    rotation.x = std::clamp(rotation.x + yawAndPitch.y, -90., 90.);
}

void Viewpoint::look(const Vec2& yawAndPitch) {
    const Vec3 before = eye();
    orbit(yawAndPitch);
    target += before - eye();
}

void Viewpoint::pan(const Vec2& pixels, glm::ivec2 size) {
    target += turn() * Vec3(-pixels.x, pixels.y, 0) * height() / std::max<double>(size.y, 1);
}

void Viewpoint::zoom(double factor, const Vec2& pixel, glm::ivec2 size) {
    const Vec3 fixed = view(size).rayThrough(pixel).at(distance);
    const double zoomed = std::clamp(distance * factor, nearestDistance, farthestDistance);
    target = glm::mix(fixed, target, zoomed / distance);
    distance = zoomed;
}

void Viewpoint::widenToShow(const Vec3& point, glm::ivec2 size) {
    constexpr double innerPart = 0.7, widestFov = 80;
    const Vec2 offCentre = glm::abs(view(size).project(point) / Vec2(size) * 2. - 1.);
    const double factor = std::max({offCentre.x, offCentre.y, innerPart}) / innerPart;
    fov = std::min(glm::degrees(2 * std::atan(spread(fov) * factor / 2)), std::max(fov, widestFov));
}

void Viewpoint::frame(const Bounds& bounds, glm::ivec2 size) {
    if (bounds.empty())
        return;
    constexpr double margin = 1.5;
    const double across = glm::distance(bounds.min, bounds.max);
    const double narrowing = std::min(1., std::max<double>(size.x, 1) / std::max(size.y, 1));
    target = bounds.centre();
    distance =
        std::clamp((across > 0 ? across : 4) * margin / (spread(fov) * narrowing), nearestDistance, farthestDistance);
}

} // namespace standee
