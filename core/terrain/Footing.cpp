#include "core/terrain/Footing.h"

#include "core/edit/Arrange.h"

#include <algorithm>

namespace standee {
namespace {

/// A node this near to a surface stands on it.
constexpr double standingTolerance = 1e-3;

Vec3 inTerrainSpace(const Ground& ground, const Vec3& point) {
    return ground.placement.stepToLocal(point - ground.placement.origin);
}

Vec3 directionOf(Side side) {
    return {stepToward(side).x, 0, stepToward(side).y};
}

} // namespace

std::optional<Vec3> topPointOf(const Ground& ground, const Vec3& point) {
    return nearestGroundPoint({&ground, 1}, point);
}

std::optional<Vec3> landingPointOf(const Ground& ground, const Vec3& point) {
    const Vec3 local = inTerrainSpace(ground, point);
    const std::optional<double> height = heightAt(ground.terrain(), local);
    if (!height || local.y < std::min(*height, 0.) - standingTolerance)
        return std::nullopt;
    return topPointOf(ground, point);
}

Vec3 footingNear(const Ground& ground, const Vec3& pointOnMesh) {
    const Terrain& terrain = ground.terrain();
    const Vec3 local = inTerrainSpace(ground, pointOnMesh);
    const TerrainSpot spot = spotAt(terrain, local);
    if (!spot.wall)
        return topPointOf(ground, pointOnMesh).value_or(pointOnMesh);
    const Vec3 clearance = directionOf(*spot.wall) * terrain.cell / 4.;
    Vec3 top = local - clearance, foot = local + clearance;
    top.y = heightAt(terrain, top).value_or(0);
    foot.y = heightAt(terrain, foot).value_or(0);
    return ground.placement.toWorld(top.y - local.y < local.y - foot.y ? top : foot);
}

bool isBesideWall(const Ground& ground, const Vec3& point) {
    const Terrain& terrain = ground.terrain();
    const Vec3 local = inTerrainSpace(ground, point);
    const Cell cell = cellAt(terrain, local);
    return std::ranges::any_of(allSides, [&](Side side) {
        const Cell beside = cellAt(terrain, local + directionOf(side) * terrain.cell / 4.);
        return beside != cell &&
               !(wallOf(terrain, cell, side).empty() && wallOf(terrain, beside, opposite(side)).empty());
    });
}

Tile tileKindAt(const Ground& ground, const Vec3& point) {
    const Cell cell = cellAt(ground.terrain(), inTerrainSpace(ground, point));
    Tile kind;
    for (const TileLayer& layer : ground.terrain().tileLayers)
        if (const Tile& tile = layer.tiles[cell]; layer.visible && !tile.empty())
            kind = {tile.asset, tile.frame, tile.clip, tile.autotile};
    return kind;
}

void moveOverGround(Transaction& transaction, std::span<const Ground> grounds, const NodeIds& ids, const Vec3& step) {
    if (grounds.empty()) {
        moveBy(transaction, ids, step);
        return;
    }
    for (const NodeId id : ids) {
        const Vec3 from = originOf(transaction.scene(), id);
        const std::optional<Vec3> under = nearestGroundPoint(grounds, from);
        const bool stands =
            under && glm::distance(*under, from) < standingTolerance && !transaction.scene().node(id).as<Terrain>();
        moveBy(transaction, {id},
               stands ? nearestGroundPoint(grounds, from + step).value_or(from + step) - from : step);
    }
}

} // namespace standee
