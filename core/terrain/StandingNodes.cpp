#include "core/terrain/StandingNodes.h"

#include "core/edit/Arrange.h"
#include "core/terrain/NewTerrain.h"

namespace standee {
namespace {

/// Where a cell does not exist, things stand at height 0.
double groundUnder(const Terrain& terrain, const Vec3& point) {
    const Cell cell = cellAt(terrain, point);
    const Vec2 within = glm::clamp(Vec2(point.x, point.z) / terrain.cell - Vec2(cell), 0., 1.);
    return terrain.exists(cell) ? pointOnCell(terrain, cell, within).y : 0;
}

/// The width, in the world, of a sprite of a given size that lies flat, or of a built-in plane. Otherwise 0.
double floorWidthOf(const Header& header, const Node& node, const Pose& pose, const Vec3& up) {
    const auto* sprite = node.as<Sprite>();
    if (sprite && !sprite->isBillboard() && std::abs(glm::dot(pose.rotation[2], up)) > 0.99) {
        const Vec2 size = glm::abs(sprite->size.value_or(Vec2(0)) * Vec2(pose.scale));
        return std::max(size.x, size.y);
    }
    const Asset* asset = node.as<Model>() ? header.asset(node.asset()) : nullptr;
    return asset && asset->path == builtinPlane ? std::max(std::abs(pose.scale.x), std::abs(pose.scale.z)) : 0;
}

} // namespace

StandingNodes::StandingNodes(const SceneTree& scene, NodeId terrain, Ground ground)
    : m_terrain(terrain == 0 ? noSlot : scene.slotOf(terrain)), m_ground(std::move(ground)) {
    std::vector<Foot> raised;
    collect(scene, rootSlot, {}, raised);
    std::erase_if(raised, [this](const Foot& foot) { return !m_feet.contains(cellAt(m_ground.terrain(), foot.at)); });
    for (const Foot& foot : raised)
        add(foot);
}

double StandingNodes::clearanceOf(const Vec3& local) const {
    return local.y - groundUnder(m_ground.terrain(), local);
}

bool StandingNodes::isOnGround(const Vec3& local) const {
    return std::abs(clearanceOf(local)) <= std::max(m_ground.terrain().cell / 10, 2 * terrainClearance);
}

void StandingNodes::collect(const SceneTree& scene, Slot parent, const Placement& parentPlacement,
                            std::vector<Foot>& raised) {
    constexpr double widestProp = 8; // In cells. Anything flat that is wider is a floor.
    std::vector<Foot> raisedHere;
    bool anyStands = false;
    for (Slot slot = scene.firstChild(parent); slot != noSlot; slot = scene.nextSibling(slot)) {
        const Node& node = scene[slot];
        if (node.as<Camera>() || (node.as<Terrain>() && slot != m_terrain))
            continue;
        const Placement placement = placeChild(parentPlacement, scene[parent], node, scene.header().resolution);
        const Vec3 at = toLocal(placement.origin);
        const double floorWidth =
            floorWidthOf(scene.header(), node, placement.pose, m_ground.placement.pose.rotation[1]);
        if (const auto* path = node.as<Path>()) {
            for (size_t index = 0; index < path->points.size(); ++index)
                if (const Vec3 point = toLocal(placement.toWorld(path->points[index])); isOnGround(point))
                    add({node.id, index, point});
        } else if ((node.as<Group>() && scene.firstChild(slot) != noSlot) ||
                   (m_terrain != noSlot && scene.isWithin(m_terrain, slot))) {
            collect(scene, slot, placement, raised);
        } else if (floorWidth > widestProp * m_ground.terrain().cell) {
            if (node.visible)
                m_floors.push_back({node.id, at, floorWidth / 2});
        } else if (isOnGround(at)) {
            add({node.id, std::nullopt, at});
            anyStands = true;
        } else if (clearanceOf(at) > 0) {
            raisedHere.push_back({node.id, std::nullopt, at});
        }
    }
    for (const Foot& foot : raisedHere) {
        if (anyStands && parent != rootSlot && parent != m_terrain)
            add(foot);
        else
            raised.push_back(foot);
    }
}

void StandingNodes::follow(Transaction& transaction, const Terrain& after) const {
    const Scene& scene = transaction.scene();
    for (const Cell cell : after.heights.differences(m_ground.terrain().heights)) {
        const auto found = m_feet.find(cell);
        if (found == m_feet.end())
            continue;
        for (const Foot& foot : found->second) {
            const double rise = groundUnder(after, foot.at) - groundUnder(m_ground.terrain(), foot.at);
            const Vec3 step = m_ground.placement.pose.basis[1] * rise;
            if (!foot.point) {
                moveBy(transaction, {foot.id}, step);
                continue;
            }
            const Vec3 localStep = placementOf(scene, scene.slotOf(foot.id)).stepToLocal(step);
            transaction.update(foot.id, [&localStep, index = *foot.point](Node& node) {
                Vec3& point = node.edit<Path>().points[index];
                point = roundOffNoise(point + localStep);
            });
        }
    }
}

bool StandingNodes::hideFloorsOver(Transaction& transaction, const Terrain& after) const {
    const Terrain& before = m_ground.terrain();
    const Cells changed = m_floors.empty() ? Cells() : after.heights.differences(before.heights);
    bool hidAny = false;
    for (const Floor& floor : m_floors) {
        const auto sinksUnder = [&](Cell cell) {
            const Vec3 aside = glm::abs(pointOnCell(after, cell) - floor.middle);
            return std::max(aside.x, aside.z) <= floor.reach &&
                   std::ranges::min(after.heights[cell]) * after.step < floor.middle.y &&
                   std::ranges::min(before.heights[cell]) * before.step >= floor.middle.y;
        };
        if (std::ranges::any_of(changed, sinksUnder)) {
            transaction.update(floor.id, [](Node& node) { node.visible = false; });
            hidAny = true;
        }
    }
    return hidAny;
}

} // namespace standee
