#pragma once

#include "core/collision/Prism.h"
#include "core/edit/Transaction.h"

namespace standee {

/// The world's camera in Play. It keeps its first offset from the point that it follows, and orbits that point.
class FollowCamera {
public:
    /// The scene must have its player's node and a world camera.
    FollowCamera(const SceneTree& scene, GroundPlane plane);

    /// Stays within the scene's orbit range. A top-down scene does not orbit.
    void orbitBy(double degrees);
    /// The unit direction along the ground for keys that point right (x) and up the screen (y). Zero for zero.
    Vec2 groundDirection(const Vec2& keys) const;
    void pose(Transaction& transaction, const Vec3& player) const;

private:
    Vec3 followedPoint(const Vec3& player) const;
    Mat3 orbitTurn() const { return rotationMatrix({0, m_degrees, 0}); }

    GroundPlane m_plane;
    Player m_player;
    OrbitRange m_range;
    NodeId m_node = 0;
    /// In the world, before any orbit.
    Vec3 m_offset{0};
    Mat3 m_turn{1};
    double m_degrees = 0;
};

} // namespace standee
