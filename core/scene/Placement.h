#pragma once

#include "core/scene/Scene.h"

#include <glm/geometric.hpp>

namespace standee {

/// The part of a placement that does not depend on position.
struct Pose {
    /// The upper left of the world matrix.
    Mat3 basis{1};
    /// The product of the rotations alone.
    Mat3 rotation{1};
    /// The product of the scales, component by component.
    Vec3 scale{1, 1, 1};
    bool operator==(const Pose&) const = default;
};

/// Where a node stands in the world.
struct Placement {
    Vec3 origin{0, 0, 0};
    Pose pose;

    Vec3 toWorld(const Vec3& local) const { return origin + pose.basis * local; }
    /// A world-space step in this node's axes. An axis that is scaled to nothing takes no part of it.
    Vec3 stepToLocal(const Vec3& step) const;
    bool operator==(const Placement&) const = default;
};

/// (cos, sin), exact at multiples of 90.
Vec2 cosSin(double degrees);
/// Ry · Rx · Rz
Mat3 rotationMatrix(const Vec3& degrees);
Mat3 rotationAbout(const Vec3& unitAxis, double degrees);
/// Of the angles that give `turn`, those nearest to `near`: a yaw of 120 stays (0, 120, 0).
Vec3 rotationAngles(const Mat3& turn, const Vec3& near = Vec3(0));

/// Rounds off the noise of arithmetic, so that an edit writes 0.3 rather than 0.30000000000000004.
double roundOffNoise(double value);
Vec3 roundOffNoise(const Vec3& value);

/// x, y, width and height in pixels, from the bottom left of the frame.
glm::ivec4 viewportPixels(const Camera& camera, glm::ivec2 frameSize);
/// The width and height, in units, that an orthographic camera sees.
Vec2 orthographicSize(const Camera& camera, glm::ivec2 viewportSize);
/// What `anchor` adds to the position of a child of `parent`.
Vec3 anchorShift(const Node& parent, const Vec2& anchor, glm::ivec2 frameSize);

Placement placeChild(const Placement& parentPlacement, const Node& parent, const Node& child, glm::ivec2 frameSize);
/// Walks up the parents, so it suits edits; Stage keeps the same result for drawing.
Placement placementOf(const SceneTree& scene, Slot slot, glm::ivec2 frameSize);
/// At the scene's own resolution.
Placement placementOf(const SceneTree& scene, Slot slot);

} // namespace standee
