#include "core/terrain/TerrainRay.h"

#include "core/base/Limits.h"

#include <glm/common.hpp>

#include <cmath>

namespace standee {
namespace {

/// The part of a ray that is over one cell.
struct RaySegment {
    Cell cell;
    Vec3 from, to;
};

Vec2 withinCell(const Terrain& terrain, Cell cell, const Vec3& point) {
    return glm::clamp(Vec2(point.x, point.z) / terrain.cell - Vec2(cell), 0., 1.);
}

double clearanceOver(const Terrain& terrain, Cell cell, const Vec3& point) {
    return point.y - pointOnCell(terrain, cell, withinCell(terrain, cell, point)).y;
}

std::optional<TerrainHit> hitOnWall(const Terrain& terrain, const RaySegment& segment, Side side) {
    const double below = -clearanceOver(terrain, segment.cell, segment.from);
    const WallSpan wall = wallOf(terrain, segment.cell, side);
    if (below <= 0 || wall.empty() || segment.from.y < std::ranges::min(wall.bottom) * terrain.step)
        return std::nullopt;
    return TerrainHit{{segment.cell, side, static_cast<int>(std::fmod(below / terrain.cell, limits::wallRows))},
                      segment.from};
}

std::optional<TerrainHit> hitOnTop(const Terrain& terrain, RaySegment segment) {
    if (clearanceOver(terrain, segment.cell, segment.from) < 0 || clearanceOver(terrain, segment.cell, segment.to) > 0)
        return std::nullopt;
    constexpr int halvings = 48;
    for (int count = 0; count < halvings; ++count) {
        const Vec3 middle = (segment.from + segment.to) / 2.;
        (clearanceOver(terrain, segment.cell, middle) > 0 ? segment.from : segment.to) = middle;
    }
    return TerrainHit{{segment.cell},
                      pointOnCell(terrain, segment.cell, withinCell(terrain, segment.cell, segment.to))};
}

} // namespace

std::optional<TerrainHit> castRay(const Terrain& terrain, const Vec3& origin, const Vec3& direction) {
    constexpr int maxCellsCrossed = 4096;
    const Vec2 start = Vec2(origin.x, origin.z) / terrain.cell, pace = Vec2(direction.x, direction.z) / terrain.cell;
    // By then the ray has passed every height that a cell can have.
    const double end =
        (std::abs(origin.y) + (limits::terrainHeight + 1) * terrain.step) / std::max(std::abs(direction.y), 1e-9);
    RaySegment segment{cellAt(terrain, origin), origin, origin};
    std::optional<Side> enteredBy;
    for (int count = 0; count < maxCellsCrossed; ++count) {
        Vec2 exits(end);
        for (int axis = 0; axis < 2; ++axis)
            if (pace[axis] != 0)
                exits[axis] = std::min(end, (segment.cell[axis] + (pace[axis] > 0 ? 1 : 0) - start[axis]) / pace[axis]);
        const int axis = exits.x < exits.y ? 0 : 1;
        segment.to = origin + direction * exits[axis];
        if (terrain.exists(segment.cell)) {
            if (const auto hit = enteredBy ? hitOnWall(terrain, segment, *enteredBy) : std::nullopt)
                return hit;
            if (const auto hit = hitOnTop(terrain, segment))
                return hit;
        }
        if (exits[axis] >= end)
            break;
        const Side forward = axis == 0 ? Side::East : Side::South;
        const Side leftBy = pace[axis] > 0 ? forward : opposite(forward);
        segment = {segment.cell + stepToward(leftBy), segment.to, segment.to};
        enteredBy = opposite(leftBy);
    }
    return std::nullopt;
}

} // namespace standee
