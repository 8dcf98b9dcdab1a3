#include "core/scene/Placement.h"

#include "core/property/Property.h"

#include <glm/common.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <array>

namespace standee {

Vec3 Placement::stepToLocal(const Vec3& step) const {
    if (std::abs(glm::determinant(pose.basis)) > 1e-30)
        return glm::inverse(pose.basis) * step;
    Vec3 local(0);
    for (int axis = 0; axis < 3; ++axis)
        if (const double squared = glm::dot(pose.basis[axis], pose.basis[axis]); squared > 0)
            local[axis] = glm::dot(pose.basis[axis], step) / squared;
    return local;
}

Vec2 cosSin(double degrees) {
    if (degrees == 0)
        return {1, 0};
    const double within = std::fmod(degrees, 360);
    if (std::fmod(within, 90) == 0) {
        constexpr std::array<double, 4> cosines{1, 0, -1, 0};
        const auto quarter = static_cast<size_t>(within / 90 + 4);
        return {cosines.at(quarter % 4), cosines.at((quarter + 3) % 4)};
    }
    return {std::cos(glm::radians(within)), std::sin(glm::radians(within))};
}

Mat3 rotationMatrix(const Vec3& degrees) {
    const Vec2 x = cosSin(degrees.x), y = cosSin(degrees.y), z = cosSin(degrees.z);
    return Mat3(y.x, 0, -y.y, 0, 1, 0, y.y, 0, y.x) * Mat3(1, 0, 0, 0, x.x, x.y, 0, -x.y, x.x) *
           Mat3(z.x, z.y, 0, -z.y, z.x, 0, 0, 0, 1);
}

Mat3 rotationAbout(const Vec3& unitAxis, double degrees) {
    const Vec2 turn = cosSin(degrees);
    const Mat3 cross(0, unitAxis.z, -unitAxis.y, -unitAxis.z, 0, unitAxis.x, unitAxis.y, -unitAxis.x, 0);
    return Mat3(turn.x) + cross * turn.y + glm::outerProduct(unitAxis, unitAxis) * (1 - turn.x);
}

Vec3 rotationAngles(const Mat3& turn, const Vec3& near) {
    const auto angle = [](double y, double x) { return glm::degrees(std::atan2(y, x)); };
    const auto nearest = [&near](const Vec3& angles) { return angles + 360. * glm::round((near - angles) / 360.); };
    const double cosPitch = std::hypot(turn[2].x, turn[2].z);
    const double pitch = angle(-turn[2].y, cosPitch);
    if (cosPitch < 1e-7) {
        // Yaw and roll turn about one axis here, so roll keeps its value and yaw takes the rest.
        const double together = angle(-turn[0].z, turn[0].x);
        return roundOffNoise(nearest({pitch, together + (pitch > 0 ? near.z : -near.z), near.z}));
    }
    const Vec3 first = nearest({pitch, angle(turn[2].x, turn[2].z), angle(turn[0].y, turn[1].y)});
    const Vec3 second = nearest({180 - first.x, first.y + 180, first.z + 180});
    return roundOffNoise(glm::distance(first, near) <= glm::distance(second, near) ? first : second);
}

double roundOffNoise(double value) {
    if (std::abs(value) < 1e9)
        return std::round(value * 1e6) / 1e6;
    // A number past this range would make a file that does not open again.
    return std::isnan(value) ? 0 : std::clamp(value, Range().min, Range().max);
}

Vec3 roundOffNoise(const Vec3& value) {
    return {roundOffNoise(value.x), roundOffNoise(value.y), roundOffNoise(value.z)};
}

glm::ivec4 viewportPixels(const Camera& camera, glm::ivec2 frameSize) {
    const auto pixel = [frameSize](const Vec2& at) { return glm::ivec2(glm::floor(at * Vec2(frameSize) + 0.5)); };
    const Vec2 corner(camera.viewport.x, camera.viewport.y), size(camera.viewport.z, camera.viewport.w);
    return {pixel(corner), glm::max(pixel(corner + size) - pixel(corner), 0)};
}

Vec2 orthographicSize(const Camera& camera, glm::ivec2 viewportSize) {
    if (camera.sizing == Sizing::Pixels)
        return Vec2(viewportSize) * camera.unitsPerPixel;
    return {camera.height * viewportSize.x / std::max(viewportSize.y, 1), camera.height};
}

Vec3 anchorShift(const Node& parent, const Vec2& anchor, glm::ivec2 frameSize) {
    const auto* camera = parent.as<Camera>();
    if (!camera || !camera->isOrthographic())
        return Vec3(0);
    const glm::ivec4 viewport = viewportPixels(*camera, frameSize);
    return {(anchor - 0.5) * orthographicSize(*camera, {viewport.z, viewport.w}), 0};
}

Placement placeChild(const Placement& parentPlacement, const Node& parent, const Node& child, glm::ivec2 frameSize) {
    Placement placed{parentPlacement.toWorld(child.position + anchorShift(parent, child.details->anchor, frameSize)),
                     parentPlacement.pose};
    Pose& pose = placed.pose;
    if (child.rotation != Vec3(0)) {
        const Mat3 rotation = rotationMatrix(child.rotation);
        pose.basis = pose.basis * rotation;
        pose.rotation = pose.rotation * rotation;
    }
    for (int axis = 0; axis < 3; ++axis)
        pose.basis[axis] *= child.scale[axis];
    pose.scale *= child.scale;
    if (child.as<Camera>())
        pose = {pose.rotation, pose.rotation, Vec3(1)};
    return placed;
}

Placement placementOf(const Scene& scene, Slot slot, glm::ivec2 frameSize) {
    if (slot == rootSlot)
        return {};
    const Slot parent = scene.parentOf(slot);
    return placeChild(placementOf(scene, parent, frameSize), scene[parent], scene[slot], frameSize);
}

Placement placementOf(const Scene& scene, Slot slot) {
    return placementOf(scene, slot, scene.header().resolution);
}

} // namespace standee
