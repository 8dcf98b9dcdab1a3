// The part of Canvas that finds what a node can stand on.

#include "app/tools/Canvas.h"

#include "core/bake/Derived.h"

namespace standee {
namespace {

/// Of two surfaces at the same height, a terrain is the one that is stood on.
constexpr double terrainPreference = 1e-3;

Canvas::SurfaceFilter allBut(const SceneTree& scene, const Selection& ignored) {
    return [&scene, &ignored](Slot slot) { return !ignored.covers(scene, slot); };
}

} // namespace

Vec3 Footing::movedTo(const Vec3& moved) const {
    return roundOffNoise(terrain ? topPointOf(*terrain, moved).value_or(moved) : moved);
}

bool Canvas::isSurface(Slot slot) const {
    const auto isFloorSprite = [&](const Sprite& sprite) {
        // In a top-down scene every sprite lies flat, and none is a floor above another.
        return !sprite.isBillboard() && upAxis() == 1 && std::abs(stage().poseOf(stage()[slot]).rotation[2].y) > 0.5;
    };
    return visitDrawnKind(
        stage().scene()[slot], [](const Group&) { return false; }, isFloorSprite,
        [&](const Model&) { return stage()[slot].drawable.geometry != nullptr; }, [](const Camera&) { return false; });
}

Ground Canvas::groundOf(Slot terrain) const {
    return {scene()[terrain].payload, stage().placement(terrain)};
}

std::vector<Ground> Canvas::grounds(const Selection& ignored) const {
    std::vector<Ground> found;
    if (!m_document.scene().hasMakers())
        return found;
    if (!m_terrains || m_terrainsRevision != m_document.revision()) {
        m_terrains.emplace();
        m_terrainsRevision = m_document.revision();
        std::ranges::copy_if(scene().documentOrder(), std::back_inserter(*m_terrains),
                             [this](Slot slot) { return scene()[slot].as<Terrain>() != nullptr; });
    }
    for (const Slot slot : *m_terrains)
        if (stage()[slot].visible && !ignored.covers(scene(), slot))
            found.push_back(groundOf(slot));
    return found;
}

std::optional<Footing> Canvas::footingAt(const Vec2& pixel, const SurfaceFilter& accepts) const {
    std::optional<Footing> nearest;
    double nearestDepth = std::numeric_limits<double>::infinity();
    for (const Hit& hit : m_settings.snapToSurface ? pick(stage(), plan(), pixel) : std::vector<Hit>()) {
        const Slot terrain = terrainMaking(scene(), hit.slot);
        const double depth = hit.depth - (terrain == noSlot ? 0 : terrainPreference);
        if (depth >= nearestDepth || (terrain == noSlot && !isSurface(hit.slot)) || !accepts(hit.slot))
            continue;
        nearestDepth = depth;
        if (terrain == noSlot)
            nearest = {hit.point, scene()[hit.slot].id};
        else
            nearest = {footingNear(groundOf(terrain), hit.point), scene()[terrain].id, groundOf(terrain)};
    }
    if (nearest)
        return nearest;
    const Ray ray = m_view.rayThrough(pixel);
    const auto depth = ray.depthOfPlane(Vec3(0), Mat3(1)[upAxis()]);
    if (!depth ||
        (!m_view.camera.isOrthographic() && (*depth < m_view.camera.nearPlane || *depth > m_view.camera.farPlane / 2)))
        return std::nullopt;
    return Footing{ray.at(*depth)};
}

std::optional<Footing> Canvas::footingAt(const Vec2& pixel, const Selection& ignored) const {
    return footingAt(pixel, allBut(scene(), ignored));
}

std::optional<Vec3> Canvas::surfaceAt(const Vec2& pixel, const Selection& ignored) const {
    const std::optional<Footing> footing = footingAt(pixel, ignored);
    return footing ? std::optional(footing->point) : std::nullopt;
}

Vec3 Canvas::snappedOn(const Footing& footing, const Pointer& pointer) const {
    Vec3 point = footing.point;
    for (int axis = 0; axis < 3; ++axis)
        if (axis != upAxis())
            point[axis] =
                snaps(pointer) ? snapped(point[axis], m_settings.gridStep) : rounded(point[axis], footing.point);
    return footing.movedTo(point);
}

Footing Canvas::dropFooting(const Pointer& pointer) const {
    Footing belowRay{m_view.rayThrough(pointer.pixel).at(std::max(m_view.depthOf(Vec3(0)), 10.))};
    belowRay.point[upAxis()] = 0;
    Footing footing = footingAt(pointer.pixel).value_or(belowRay);
    footing.point = snappedOn(footing, pointer);
    return footing;
}

std::optional<double> Canvas::depthOfSurface(Slot slot, const Ray& ray, double farthest) const {
    constexpr double touching = -1e-4;
    std::optional<double> nearest;
    const auto hitSprite = [&](const Sprite& sprite) {
        const Quad floor = quad(slot);
        const double depth = ray.depthOfPlane(floor.corner, floor.normal()).value_or(farthest);
        if (depth >= touching && depth < farthest &&
            opacityAt(sprite, *floor.picture, floor.uvOf(ray.at(depth))) >= minPickedOpacity)
            nearest = depth;
    };
    const auto hitModel = [&](const Model&) {
        for (const Pass pass : {Pass::Solid, Pass::Sorted})
            if (const auto depth = depthOfModel(stage(), {slot, pass}, ray, touching, nearest.value_or(farthest)))
                nearest = depth;
    };
    visitDrawnKind(
        stage().scene()[slot], [](const Group&) {}, hitSprite, hitModel, [](const Camera&) {});
    return nearest;
}

Footing Canvas::footingBelow(const Vec3& point, const SurfaceFilter& accepts) const {
    const int up = upAxis();
    const Ray down{point, -Mat3(1)[up]};
    Footing nearest{point};
    nearest.point[up] = 0;
    double nearestDepth = 1e300;
    Slot lastTerrain = noSlot;
    for (const Slot slot : stage().sequence()) {
        const Item& item = stage()[slot];
        const Slot terrain = terrainMaking(scene(), slot);
        // A level terrain is asked once for its height, which is exact and builds no mesh.
        if (terrain != noSlot && stage().poseOf(stage()[terrain]).rotation[1][up] > 1 - 1e-9) {
            if (std::exchange(lastTerrain, terrain) == terrain || !item.visible || !shows(slot) || !accepts(slot))
                continue;
            const std::optional<Vec3> top = landingPointOf(groundOf(terrain), point);
            if (top && point[up] - (*top)[up] - terrainPreference < nearestDepth) {
                nearestDepth = point[up] - (*top)[up] - terrainPreference;
                nearest = {*top, scene()[terrain].id, groundOf(terrain)};
            }
            continue;
        }
        Vec3 aside = item.origin - point;
        aside[up] = 0;
        if (glm::length(aside) > item.radius || !item.visible || !isSurface(slot) || !shows(slot) || !accepts(slot))
            continue;
        if (const std::optional<double> depth = depthOfSurface(slot, down, nearestDepth)) {
            nearestDepth = *depth;
            nearest = {down.at(*depth), scene()[slot].id};
        }
    }
    nearest.point = roundOffNoise(nearest.point);
    return nearest;
}

double Canvas::surfaceBelow(const Vec3& point, const Selection& ignored) const {
    return footingBelow(point, allBut(scene(), ignored)).point[upAxis()];
}

} // namespace standee
