#include "core/collision/CollisionWorld.h"

#include "core/edit/SceneConventions.h"

#include <glm/common.hpp>

#include <unordered_set>

namespace standee {
namespace {

/// A bundle says which it is, so that a game which turns its camera does not change the plane.
GroundPlane groundPlaneOf(const SceneTree& scene) {
    return {scene.header().baked ? scene.header().topDown : isTopDown(scene)};
}

bool collides(const SceneTree& scene, Slot slot) {
    for (; slot != rootSlot; slot = scene.parentOf(slot))
        if (!scene[slot].visible || scene[slot].as<Camera>())
            return false;
    return true;
}

} // namespace

CollisionWorld::CollisionWorld(const SceneTree& scene, const AssetLibrary& assets) : m_scene(scene), m_assets(assets) {
    rebuild();
}

void CollisionWorld::update(const ChangeSet& changes) {
    if (changes.header || changes.allGenerated || groundPlaneOf(m_scene) != m_plane) {
        rebuild();
        return;
    }
    std::unordered_set<Slot> done;
    for (const Slot changed : changes.nodes) {
        if (done.contains(changed))
            continue;
        for (const Slot slot : m_scene.isLive(changed) ? m_scene.subtree(changed) : std::vector{changed})
            if (done.insert(slot).second) {
                remove(slot);
                add(slot);
            }
    }
}

std::vector<Collider> CollisionWorld::around(const Vec2& point, double reach, ShapeRole role, NodeId ignored) const {
    const Slot ignoredSlot = ignored == 0 ? noSlot : m_scene.slotOf(ignored);
    std::vector<const Entry*> entries;
    for (const Slot slot : m_grid.touching({point - reach, point + reach}))
        if (const Entry& entry = m_entries.at(slot);
            entry.role == role && (ignoredSlot == noSlot || !m_scene.isWithin(slot, ignoredSlot)))
            entries.push_back(&entry);
    std::ranges::sort(entries, {}, &Entry::node);

    std::vector<Collider> colliders;
    for (const Entry* entry : entries) {
        std::vector<Prism> prisms;
        if (const auto* prism = std::get_if<Prism>(&entry->body))
            prisms.push_back(*prism);
        else
            std::get<1>(entry->body)->addPrisms(point - reach, point + reach, prisms);
        for (Prism& prism : prisms)
            colliders.push_back({entry->node, std::move(prism), entry->climbable});
    }
    return colliders;
}

std::vector<LooseGrid::Box> CollisionWorld::footprints() const {
    std::vector<LooseGrid::Box> boxes;
    boxes.reserve(m_entries.size());
    for (const auto& entry : m_entries)
        boxes.push_back(entry.second.bounds);
    return boxes;
}

void CollisionWorld::rebuild() {
    m_plane = groundPlaneOf(m_scene);
    m_shapes = std::make_unique<NodeShapes>(m_scene.header(), m_assets);
    m_entries.clear();
    m_grid = {};
    for (const Slot slot : m_scene.documentOrder())
        add(slot);
}

void CollisionWorld::remove(Slot slot) {
    if (const auto entry = m_entries.extract(slot))
        m_grid.erase(slot, entry.mapped().bounds);
}

void CollisionWorld::add(Slot slot) {
    const Node& node = m_scene[slot];
    if (node.id == 0 || !m_shapes->hasShape(node) || !collides(m_scene, slot))
        return;
    const std::optional<PlacedShape> placed = m_shapes->shapeOf(node, placementOf(m_scene, slot));
    if (!placed)
        return;
    Entry entry{node.id, placed->shape.role, placed->shape.climbable};
    if (std::optional<Prism> prism = prismOf(placed->shape, placed->placement, m_plane)) {
        entry.bounds = prism->bounds();
        entry.body = std::move(*prism);
    } else if (placed->shape.form == ShapeForm::Heights && !m_plane.isTopDown) {
        const auto field = std::make_shared<const HeightField>(placed->shape, placed->placement);
        entry.bounds = field->bounds();
        entry.body = field;
    } else {
        return;
    }
    // Nested scales can overflow.
    if (!std::isfinite(glm::length(entry.bounds[1] - entry.bounds[0])))
        return;
    m_grid.insert(slot, entry.bounds);
    m_entries.emplace(slot, std::move(entry));
}

} // namespace standee
