#include "render/check/MapGround.h"

#include "core/collision/Walking.h"
#include "core/edit/SceneConventions.h"
#include "render/check/Origin.h"

namespace standee {

LooseGrid::Box footprintOf(const Bounds& bounds, GroundPlane plane) {
    return {plane.along(bounds.min), plane.along(bounds.max)};
}

MapGround::MapGround(const Stage& stage, const CollisionWorld& world, Slot player)
    : m_stage(stage), m_world(world), m_groundLayer(groundLayer(stage.scene())) {
    const SceneTree& scene = stage.scene();
    for (const Slot slot : scene.documentOrder()) {
        if (!stage[slot].visible)
            continue;
        if (const auto* terrain = scene[slot].as<Terrain>(); terrain && scene.firstChild(slot) != noSlot)
            m_terrains.emplace_back(terrain, stage.placement(slot));
        const Bounds bounds = boundsOfFloor(slot);
        if (!std::isfinite(glm::length(bounds.max - bounds.min)) || scene.isWithin(slot, player) ||
            hudCameraAbove(scene, slot) != noSlot)
            continue;
        m_bounds.add(bounds);
        if (!terrainThatMade(scene, slot))
            m_floors.insert(slot, footprintOf(bounds, world.plane()));
    }
}

Bounds MapGround::boundsOfFloor(Slot slot) const {
    const Item& item = m_stage[slot];
    if (item.drawable.geometry)
        return m_stage.modelBounds(slot);
    const GroundPlane plane = m_world.plane();
    if (!item.drawable.sprite || item.drawable.sprite->isBillboard() ||
        std::abs(plane.heightOf(m_stage.poseOf(item).rotation[2])) < 0.5)
        return {};
    Bounds bounds;
    for (const Vec3& corner : quadOf(m_stage, item, {}, 0).corners())
        bounds.add(corner);
    // In a top-down scene every sprite lies flat. The ground is on its own layer, or else much larger than the player.
    constexpr double minRadiiAcross = 16;
    const Vec3 size = bounds.max - bounds.min;
    const bool isGround = !plane.isTopDown || item.layer == m_groundLayer || terrainThatMade(m_stage.scene(), slot) ||
                          std::max(size.x, size.y) >= minRadiiAcross * m_stage.scene().header().player.radius;
    return isGround ? bounds : Bounds();
}

bool MapGround::isOnFloor(Slot slot, const Vec3& position) const {
    const GroundPlane plane = m_world.plane();
    const Item& item = m_stage[slot];
    const Bounds bounds = boundsOfFloor(slot);
    if (!plane.isTopDown && bounds.min.y > position.y + m_stage.scene().header().player.step)
        return false;
    const Vec3 point = plane.pointAt(plane.along(position), plane.heightOf(bounds.centre()));
    constexpr double slack = 1e-6;
    const auto isBetween = [](const Vec2& value, const Vec2& least, const Vec2& most) {
        return value.x >= least.x - slack && value.y >= least.y - slack && value.x <= most.x + slack &&
               value.y <= most.y + slack;
    };
    if (item.drawable.sprite)
        return isBetween(quadOf(m_stage, item, {}, 0).uvOf(point), Vec2(0), Vec2(1));
    const LooseGrid::Box own = footprintOf(item.drawable.geometry->bounds(), {});
    return isBetween(GroundPlane().along(m_stage.placement(slot).stepToLocal(point - item.origin)), own[0], own[1]);
}

bool MapGround::bears(const Vec3& position) const {
    const auto hasCell = [&position](const std::pair<const Terrain*, Placement>& placed) {
        return placed.first->exists(cellAt(*placed.first, placed.second.stepToLocal(position - placed.second.origin)));
    };
    const Vec2 at = m_world.plane().along(position);
    return std::ranges::any_of(m_terrains, hasCell) ||
           std::ranges::any_of(m_floors.touching({at, at}), [&](Slot slot) { return isOnFloor(slot, position); }) ||
           groundHeightAt(m_world, at, position.y + 1e-6).has_value();
}

} // namespace standee
