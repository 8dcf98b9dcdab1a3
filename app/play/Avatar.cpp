#include "app/play/Avatar.h"

#include "core/edit/Arrange.h"
#include "render/plan/Facing.h"

#include <QString>
#include <glm/trigonometric.hpp>

namespace standee {

std::string walkClipOf(const Asset* asset, const std::string& wanted) {
    if (!asset)
        return {};
    if (std::ranges::find(asset->clips, wanted, &Clip::name) != asset->clips.end())
        return wanted;
    for (const Clip& clip : asset->clips)
        if (const QString name = QString::fromStdString(clip.name).toLower();
            name.contains("walk") || name.contains("run"))
            return clip.name;
    return {};
}

Avatar::Avatar(const SceneTree& scene, const AssetLibrary& assets, GroundPlane plane)
    : m_assets(assets), m_plane(plane), m_node(scene.header().player.node) {
    const Slot top = scene.slotOf(m_node);
    const Placement placement = placementOf(scene, top);
    m_position = placement.origin;
    m_angles = rotationAngles(placement.pose.rotation, scene[top].rotation);
    for (const Slot slot : scene.subtree(top))
        if (const auto* sprite = scene[slot].as<Sprite>())
            m_parts.push_back({scene[slot].id, *sprite,
                               walkClipOf(scene.header().asset(sprite->asset), scene.header().player.walkClip),
                               placementOf(scene, slot).pose.basis[0].x < 0});
    const auto cannotWalk = [](const Part& part) { return part.walkClip.empty(); };
    if (!std::ranges::all_of(m_parts, cannotWalk))
        std::erase_if(m_parts, cannotWalk);
    else if (!m_parts.empty())
        m_parts.resize(1);
}

Vec3 Avatar::shownPosition() const {
    return m_position + m_plane.pointAt(Vec2(0), m_heightLag);
}

void Avatar::putAt(const Vec3& position) {
    m_position = position;
    m_heightLag = 0;
}

void Avatar::walkTo(const Vec3& position) {
    const double rise = m_plane.heightOf(position - m_position);
    // A ramp is followed exactly, or the feet would sink into it.
    if (std::abs(rise) > maxWalkableSlope * glm::length(m_plane.along(position - m_position)))
        m_heightLag -= rise;
    m_position = position;
}

void Avatar::advance(const Vec2& direction, double seconds) {
    constexpr double catchUpSeconds = 0.07, unseen = 1e-4;
    m_heightLag *= std::exp(-seconds / catchUpSeconds);
    if (std::abs(m_heightLag) < unseen)
        m_heightLag = 0;
    m_isWalking = direction != Vec2(0);
    m_walkSeconds = m_isWalking ? m_walkSeconds + seconds : 0;
    if (m_isWalking)
        m_heading = direction;
    if (std::abs(direction.x) > unseen)
        m_side = std::copysign(1., direction.x);
}

void Avatar::pose(Transaction& transaction, Stage& stage, double time) const {
    Vec3 angles = m_angles;
    if (m_heading != Vec2(0) && !m_plane.isTopDown)
        angles.y = glm::degrees(std::atan2(m_heading.x, m_heading.y));
    placeAt(transaction, m_node, shownPosition(), rotationMatrix(angles));
    for (const Part& part : m_parts) {
        const double clipTime = m_isWalking && !part.walkClip.empty() ? m_walkSeconds : time;
        stage.setClipStart(part.node, time - clipTime);
        transaction.update(part.node, [&](Node& node) { node.edit<Sprite>() = spriteOf(part, clipTime); });
    }
}

Sprite Avatar::spriteOf(const Part& part, double clipTime) const {
    Sprite sprite = part.resting;
    if (m_isWalking && !part.walkClip.empty())
        sprite.clip = part.walkClip;
    if (!m_plane.isTopDown || m_heading == Vec2(0))
        return sprite;

    // Turning the node would turn a flat picture edge-on, so the frame of that direction is chosen here.
    const Sheet& sheet = m_assets.sheet(sprite.asset);
    const Animation* animation = sheet.animation(sprite.clip);
    if (animation && animation->directions.size() > 1) {
        const Mat3 turn = rotationMatrix({0, glm::degrees(std::atan2(m_heading.x, -m_heading.y)), 0});
        const size_t direction = directionSeen(animation->directions.size(), Vec3(0), turn, View());
        sprite.frame = sheet.pictures()[animation->pictureAt(direction, clipTime)].frame().name;
        sprite.clip.clear();
    } else if (m_side != 0) {
        sprite.flipX = (m_side < 0) != part.isMirrored;
    }
    return sprite;
}

} // namespace standee
