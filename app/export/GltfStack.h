#pragma once

// Stacks flat things that lie in parallel planes. It knows no scene: GltfLifts says what they are.

#include "core/scene/Placement.h"

#include <span>

namespace standee::gltf {

/// A convex polygon, in the world.
struct StackedFace {
    /// A triangle repeats its last corner.
    std::array<Vec3, 4> corners;
    /// Its place in the drawing order.
    size_t rank = 0;
    /// How far it must be from what it covers.
    double step = 0;
    /// A face of a solid model, which cannot move. It is beneath all that shares its plane.
    bool isFixed = false;
    /// It covers a fixed face even when that is drawn later.
    bool isDecal = false;
    /// Faces with the same number, other than 0, look the same in any order, and need only be kept apart.
    size_t peers = 0;

    /// The results: how far it moves along the normal, and whether it overlaps another face in its plane, or lies on
    /// a fixed one.
    double lift = 0;
    bool isStacked = false, isOnFixed = false;
};

/// Planes that are nearer than this count as one, and an overlap that is narrower as none. In world units.
constexpr double planeTolerance = 1e-4;

/// Lifts each face a step above those that it overlaps and that come earlier in its plane. What was in front of a
/// plane stays in front. `normal` has length 1, and is at right angles to all of the faces.
void stackFaces(std::span<StackedFace> faces, const Vec3& normal);

} // namespace standee::gltf
