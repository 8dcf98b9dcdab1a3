#pragma once

// Moves an upright cylinder through a scene's shapes. The JavaScript and C# runtimes follow this step by step.

#include "core/collision/CollisionWorld.h"

namespace standee {

/// Who walks. Its position is that of its feet.
struct Body {
    double radius = Player().radius;
    double step = Player().step;
    double height = Player().height;
    /// The node that it stands for, whose shapes and whose descendants' do not count. It may be 0.
    NodeId node = 0;

    static Body of(const Player& player) { return {player.radius, player.step, player.height, player.node}; }
};

struct Moved {
    Vec3 position{0};
    /// The last node that was in the way, or 0.
    NodeId blockedBy = 0;
};

/// One move covers at most this many radii, and drops the rest of a longer one.
constexpr double maxRadiiInMove = 2048;

/// Walks along the ground by `delta`, whose height is ignored: up steps and ramps, down any drop, and sliding along
/// what is solid. Where nothing is beneath it, it stands at height 0.
Moved move(const CollisionWorld& world, const Body& body, const Vec3& from, const Vec3& delta);

/// The highest top at the point that can be stood on, and that is no higher than `ceiling`. None where there is no
/// such shape, and in a top-down scene.
std::optional<double> groundHeightAt(const CollisionWorld& world, const Vec2& point,
                                     double ceiling = std::numeric_limits<double>::infinity());

/// Whether the body, with its feet at `position`, meets the prism.
bool bodyTouches(GroundPlane plane, const Body& body, const Vec3& position, const Prism& prism);

/// The nodes whose triggers the body touches, by ascending id. With a radius and a height of 0 it is a point.
std::vector<NodeId> triggersAt(const CollisionWorld& world, const Body& body, const Vec3& position);

} // namespace standee
