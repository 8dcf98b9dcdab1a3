#include "render/check/Goals.h"

#include "render/check/Origin.h"
#include "render/plan/Quad.h"

#include <glm/common.hpp>

namespace standee {
namespace {

bool hangsFromCamera(const SceneTree& scene, Slot slot) {
    while (slot != rootSlot && !scene[slot].as<Camera>())
        slot = scene.parentOf(slot);
    return slot != rootSlot;
}

Prism uprightLineAt(const Vec3& point, double height, GroundPlane plane) {
    const double bottom = plane.heightOf(point);
    return {.outline = {plane.along(point)}, .bottom = bottom, .top = bottom + height, .firstHeight = bottom + height};
}

class GoalFinder {
public:
    GoalFinder(const Stage& stage, GroundPlane plane, Slot player)
        : m_stage(stage), m_scene(stage.scene()), m_shapes(m_scene.header(), stage.assets()), m_plane(plane),
          m_player(player) {}

    /// It has no parts when the node is no goal.
    Goal goalAt(Slot slot) const {
        Goal goal{slot};
        const Node& node = m_scene[slot];
        const bool hasClass = !node.details->className.empty() && !node.as<Terrain>();
        if ((!hasClass && !m_shapes.hasShape(node) && !node.as<Terrain>() && !node.as<Path>()) ||
            !m_stage[slot].visible || ownerOf(m_scene, slot) != slot || m_scene.isWithin(slot, m_player) ||
            m_scene.isWithin(m_player, slot) || hangsFromCamera(m_scene, slot))
            return goal;
        const std::vector<Slot> subtree = m_scene.subtree(slot);
        for (const Slot part : subtree)
            if (ownerOf(m_scene, part) == slot)
                addShape(goal, part, true);
        goal.isTrigger = !goal.parts.empty();
        if (goal.isTrigger || !hasClass)
            return goal;

        for (const Slot part : subtree)
            addShape(goal, part, false);
        if (const auto* path = node.as<Path>())
            for (const Vec3& point : path->points)
                goal.parts.push_back(uprightLineAt(m_stage.placement(slot).toWorld(point), 0, m_plane));
        if (goal.parts.empty())
            goal.parts.push_back(drawnBodyOf(slot));
        return goal;
    }

private:
    /// A model's box, a cylinder as wide as a sprite, or else the node's origin.
    Prism drawnBodyOf(Slot slot) const {
        const Item& item = m_stage[slot];
        Prism body = uprightLineAt(item.origin, 0, m_plane);
        if (const Geometry* geometry = item.drawable.geometry; geometry && !geometry->bounds().empty()) {
            const Bounds& box = geometry->bounds();
            Placement foot = m_stage.placement(slot);
            foot.origin = foot.toWorld({box.centre().x, box.min.y, box.centre().z});
            return prismOf({.size = box.max - box.min}, foot, m_plane).value_or(body);
        }
        if (item.drawable.sprite && !item.drawable.sprite->isSizedInPixels()) {
            const Quad quad = quadOf(m_stage, item, {}, 0);
            body = uprightLineAt(item.origin, glm::length(quad.upward), m_plane);
            body.radius = std::min(glm::length(quad.across), glm::length(quad.upward)) / 2;
        }
        return body;
    }

    void addShape(Goal& goal, Slot slot, bool onlyTriggers) const {
        const std::optional<PlacedShape> placed = m_shapes.shapeOf(m_scene[slot], m_stage.placement(slot));
        if (!placed || !m_stage[slot].visible || (onlyTriggers && placed->shape.role != ShapeRole::Trigger))
            return;
        if (std::optional<Prism> prism = prismOf(placed->shape, placed->placement, m_plane))
            goal.parts.push_back(std::move(*prism));
    }

    const Stage& m_stage;
    const SceneTree& m_scene;
    NodeShapes m_shapes;
    GroundPlane m_plane;
    Slot m_player;
};

} // namespace

std::vector<Goal> goalsIn(const Stage& stage, GroundPlane plane, Slot player) {
    const GoalFinder finder(stage, plane, player);
    std::vector<Goal> goals;
    for (const Slot slot : stage.scene().documentOrder()) {
        Goal goal = finder.goalAt(slot);
        if (goal.parts.empty())
            continue;
        goal.box = goal.parts.front().bounds();
        for (const Prism& part : goal.parts)
            goal.box = {glm::min(goal.box[0], part.bounds()[0]), glm::max(goal.box[1], part.bounds()[1])};
        // Nested scales can overflow.
        if (std::isfinite(glm::length(goal.box[1] - goal.box[0])))
            goals.push_back(std::move(goal));
    }
    return goals;
}

Vec3 nearestPointOf(const Goal& goal, const Vec3& position, GroundPlane plane) {
    Vec3 nearest(std::numeric_limits<double>::infinity());
    const double feet = plane.heightOf(position);
    for (const Prism& part : goal.parts) {
        const Vec3 point = plane.pointAt(contactWith(part, plane.along(position)).nearest,
                                         plane.isTopDown ? feet : std::clamp(feet, part.bottom, part.top));
        if (glm::distance(point, position) < glm::distance(nearest, position))
            nearest = point;
    }
    return nearest;
}

OpenGoals::OpenGoals(const CollisionWorld& world, const Body& body, const std::vector<const Goal*>& goals)
    : m_world(world), m_body(body), m_approach(body.radius + 1.5 * Flood::cellSizeFor(body)), m_goals(goals),
      m_count(goals.size()) {
    for (size_t index = 0; index < goals.size(); ++index)
        for (const Prism& prism : goals[index]->parts) {
            m_grid.insert(static_cast<Slot>(m_parts.size()), prism.bounds());
            m_parts.push_back({index, &prism});
        }
}

std::vector<const Goal*> OpenGoals::list() const {
    std::vector<const Goal*> goals = m_goals;
    std::erase(goals, nullptr);
    return goals;
}

bool OpenGoals::areNear(const LooseGrid::Box& box) const {
    return std::ranges::any_of(m_grid.touching({box[0] - m_approach, box[1] + m_approach}),
                               [this](Slot index) { return m_goals[m_parts[index].goal] != nullptr; });
}

void OpenGoals::touchFrom(const Vec3& position, MoveBudget& budget) {
    const GroundPlane plane = m_world.plane();
    const Vec2 at = plane.along(position);
    for (const Slot index : m_grid.touching({at - m_approach, at + m_approach})) {
        const Goal*& goal = m_goals[m_parts[index].goal];
        const Prism& prism = *m_parts[index].prism;
        if (!goal)
            continue;
        const Contact contact = contactWith(prism, at);
        bool isReached = touches(*goal, prism, position);
        if (!isReached && contact.distance > 0 && contact.distance <= m_approach) {
            budget.spend();
            const Vec3 toward = plane.pointAt(contact.nearest - at, 0);
            isReached = touches(*goal, prism, move(m_world, m_body, position, toward).position);
        }
        if (isReached) {
            goal = nullptr;
            --m_count;
        }
    }
}

bool OpenGoals::touches(const Goal& goal, const Prism& prism, const Vec3& position) const {
    if (goal.isTrigger)
        return bodyTouches(m_world.plane(), m_body, position, prism);
    Body stretched = m_body;
    stretched.radius *= 1.01;
    stretched.height += 2 * m_body.step;
    return bodyTouches(m_world.plane(), stretched, position - m_world.plane().pointAt(Vec2(0), m_body.step), prism);
}

} // namespace standee
