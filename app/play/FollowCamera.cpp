#include "app/play/FollowCamera.h"

#include "core/edit/Arrange.h"
#include "core/edit/SceneConventions.h"

#include <glm/common.hpp>

namespace standee {

FollowCamera::FollowCamera(const SceneTree& scene, GroundPlane plane)
    : m_plane(plane), m_player(scene.header().player), m_range(scene.header().orbit) {
    const Slot camera = worldCamera(scene);
    const Placement placement = placementOf(scene, camera);
    m_node = scene[camera].id;
    m_offset = placement.origin - followedPoint(originOf(scene, m_player.node));
    m_turn = placement.pose.rotation;
}

void FollowCamera::orbitBy(double degrees) {
    if (m_plane.isTopDown || degrees == 0)
        return;
    m_degrees += degrees;
    if (std::abs(m_range.to - m_range.from) < 360)
        m_degrees = std::clamp(m_degrees, std::min(m_range.from, m_range.to), std::max(m_range.from, m_range.to));
}

Vec2 FollowCamera::groundDirection(const Vec2& keys) const {
    if (keys == Vec2(0))
        return keys;
    const Mat3 turn = orbitTurn() * m_turn;
    Vec2 ahead = m_plane.along(-turn[2]);
    // For a camera that looks straight down, ahead is the top of its picture.
    if (glm::length(ahead) < 1e-6)
        ahead = m_plane.along(turn[1]);
    // Seen from above, XZ and XY have opposite handedness.
    const Vec2 right = m_plane.isTopDown ? Vec2(ahead.y, -ahead.x) : Vec2(-ahead.y, ahead.x);
    return glm::normalize(right * keys.x + ahead * keys.y);
}

void FollowCamera::pose(Transaction& transaction, const Vec3& player) const {
    placeAt(transaction, m_node, followedPoint(player) + orbitTurn() * m_offset, orbitTurn() * m_turn);
}

Vec3 FollowCamera::followedPoint(const Vec3& player) const {
    const Vec3 raised = glm::max(player, m_player.cameraMin.value_or(player));
    return glm::min(raised, m_player.cameraMax.value_or(raised));
}

} // namespace standee
