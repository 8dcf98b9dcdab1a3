#include "app/tools/ScatterGround.h"

#include "app/commands/Extents.h"
#include "app/document/PartQueries.h"
#include "app/tools/Brushes.h"
#include "core/bake/Derived.h"
#include "core/edit/SceneConventions.h"

namespace standee {
namespace {

bool isWideAndLow(const Canvas& canvas, Slot slot) {
    Bounds bounds;
    for (const Vec3& corner : cornersOf(canvas.stage(), slot, canvas.view()))
        bounds.add(corner);
    const Vec3 size = bounds.max - bounds.min;
    const Vec2 sides = onGround(size, canvas.upAxis());
    return size[canvas.upAxis()] <= std::min(sides.x, sides.y) / 4;
}

} // namespace

bool ScatterGround::Footprint::covers(const Vec2& point, double margin) const {
    const auto separates = [&](const Vec2& axis) {
        double reach = margin * glm::length(axis);
        for (const Vec2& edge : halfEdges)
            reach += std::abs(glm::dot(edge, axis));
        return std::abs(glm::dot(point - centre, axis)) > reach;
    };
    return !separates({1, 0}) && !separates({0, 1}) && std::ranges::none_of(halfEdges, [&](const Vec2& edge) {
        return separates({-edge.y, edge.x});
    });
}

ScatterGround::ScatterGround(const Canvas& canvas, const Vec2& startPixel, const std::vector<Subtree>& contents,
                             Options options)
    : m_canvas(canvas), m_options(options), m_upAxis(canvas.upAxis()), m_groundLayer(groundLayer(canvas.scene())) {
    const SceneTree& scene = canvas.scene();
    const std::optional<Footing> start =
        canvas.footingAt(startPixel, [this](Slot slot) { return isGround(slot) || isWideAndLow(m_canvas, slot); });
    if (start && start->terrain)
        m_startTile = tileKindAt(*start->terrain, start->point);
    else if (start)
        m_startSurface = start->node;
    for (const Slot slot : canvas.stage().sequence())
        if (const std::optional<Footprint> footprint = footprintOf(slot);
            footprint && !isGround(slot) && canvas.stage()[slot].visible && canvas.shows(slot) &&
            !isCopyOfAny(scene[wholeOf(canvas.document(), slot)], contents))
            m_footprints.push_back(*footprint);
}

bool ScatterGround::isGround(Slot slot) const {
    return terrainMaking(m_canvas.scene(), slot) != noSlot || m_canvas.stage()[slot].layer == m_groundLayer ||
           m_canvas.scene()[slot].id == m_startSurface;
}

std::optional<ScatterGround::Footprint> ScatterGround::footprintOf(Slot slot) const {
    const Drawable& drawable = m_canvas.stage()[slot].drawable;
    Vec3 centre(0);
    Mat3 edges(0);
    // In a top-down scene a sprite is a picture of something, and says nothing about the ground that this covers.
    if (drawable.sprite && !drawable.sprite->isBillboard() && m_upAxis == 1) {
        const Quad quad = m_canvas.quad(slot);
        centre = quad.at(Vec2(0.5));
        edges = {quad.across, quad.upward, Vec3(0)};
    } else if (drawable.geometry && !drawable.geometry->bounds().empty()) {
        const Placement placed = m_canvas.stage().placement(slot);
        const Bounds& bounds = drawable.geometry->bounds();
        // A model around the eye, such as a sky or a room, covers everything.
        const Vec3 eye = placed.stepToLocal(m_canvas.view().eye - placed.origin);
        if (glm::all(glm::lessThan(bounds.min, eye)) && glm::all(glm::lessThan(eye, bounds.max)))
            return std::nullopt;
        centre = placed.toWorld(bounds.centre());
        for (int axis = 0; axis < 3; ++axis)
            edges[axis] = placed.pose.basis[axis] * (bounds.max[axis] - bounds.min[axis]);
    } else {
        return std::nullopt;
    }
    Footprint footprint{onGround(centre, m_upAxis), {}, centre[m_upAxis]};
    for (int axis = 0; Vec2 & half : footprint.halfEdges) {
        half = onGround(edges[axis], m_upAxis) / 2.;
        footprint.top += std::abs(edges[axis++][m_upAxis]) / 2;
    }
    return footprint;
}

std::optional<Vec3> ScatterGround::centreAt(const Vec2& pixel) const {
    const std::optional<Footing> footing = m_canvas.footingAt(pixel, [this](Slot slot) { return isGround(slot); });
    return footing ? std::optional(footing->point) : std::nullopt;
}

std::optional<Vec3> ScatterGround::plantingPoint(const Vec3& point) const {
    const bool followsSurface = m_canvas.settings().snapToSurface;
    const Footing footing = m_canvas.footingBelow(point, [&](Slot slot) { return followsSurface && isGround(slot); });
    const Tile tile = footing.terrain ? tileKindAt(*footing.terrain, footing.point) : Tile{};
    const bool isOffTheMap = !m_startTile.empty() && footing.node == 0;
    if (isOffTheMap || (m_options.keepsToTile && tile != m_startTile) ||
        (footing.terrain && isBesideWall(*footing.terrain, footing.point)))
        return std::nullopt;
    // What is no higher than this, such as a rug or a shadow, is a part of the ground.
    const double ankle = footing.point[m_upAxis] + 0.05;
    const Vec2 at = onGround(footing.point, m_upAxis);
    const bool isBuiltOn = std::ranges::any_of(m_footprints, [&](const Footprint& footprint) {
        return footprint.top > ankle && footprint.covers(at, m_options.margin);
    });
    return isBuiltOn ? std::nullopt : std::optional(footing.point);
}

} // namespace standee
