#include "core/terrain/Surface.h"

#include "core/base/Limits.h"

#include <glm/common.hpp>

#include <cmath>

namespace standee {
namespace {

bool splitsFromFirstCorner(const Corners& corners) {
    return std::abs(corners[0] - corners[3]) <= std::abs(corners[1] - corners[2]);
}

Vec2 inCells(const Terrain& terrain, const Vec3& point) {
    return Vec2(point.x, point.z) / terrain.cell;
}

/// The cell that holds the point, and those whose edge it lies on, as far as a mesh's floats can tell.
std::vector<Cell> cellsTouching(const Terrain& terrain, const Vec3& point) {
    const double slack = 1e-3 * terrain.cell;
    const Cell least = cellAt(terrain, point - slack), greatest = cellAt(terrain, point + slack);
    std::vector<Cell> cells{cellAt(terrain, point)};
    for (int z = least.y; z <= greatest.y; ++z)
        for (int x = least.x; x <= greatest.x; ++x)
            if (Cell(x, z) != cells.front())
                cells.emplace_back(x, z);
    return cells;
}

double heightOver(const Terrain& terrain, Cell cell, const Vec3& point) {
    return pointOnCell(terrain, cell, glm::clamp(inCells(terrain, point) - Vec2(cell), 0., 1.)).y;
}

} // namespace

std::array<std::array<size_t, 3>, 2> trianglesOf(const Corners& corners) {
    if (splitsFromFirstCorner(corners))
        return {{{0, 2, 3}, {0, 3, 1}}};
    return {{{0, 2, 1}, {1, 2, 3}}};
}

double heightWithin(const Corners& corners, const Vec2& within) {
    const auto [first, alongX, alongZ, last] = corners;
    if (splitsFromFirstCorner(corners))
        return within.x >= within.y ? first + (alongX - first) * within.x + (last - alongX) * within.y
                                    : first + (last - alongZ) * within.x + (alongZ - first) * within.y;
    return within.x + within.y <= 1 ? first + (alongX - first) * within.x + (alongZ - first) * within.y
                                    : last + (alongZ - last) * (1 - within.x) + (alongX - last) * (1 - within.y);
}

int WallSpan::rows(double rowSteps) const {
    const double rows = std::max(top[0] - bottom[0], top[1] - bottom[1]) / rowSteps;
    return static_cast<int>(std::clamp<double>(std::ceil(rows - 1e-9), 1, limits::wallRows));
}

// Where the two edges cross, each cell's wall runs on under the other's surface, where it is hidden.
WallSpan wallBetween(const Corners& own, const Corners& neighbour, Side side) {
    const std::array<size_t, 2> ends = endsOf(side), facing = endsOf(opposite(side));
    WallSpan wall;
    for (size_t end = 0; end < 2; ++end) {
        wall.top[end] = own[ends[end]];
        wall.bottom[end] = std::min(own[ends[end]], neighbour[facing[1 - end]]);
    }
    return wall;
}

WallSpan wallOf(const Terrain& terrain, Cell cell, Side side) {
    const Cell beside = cell + stepToward(side);
    if (!terrain.exists(cell))
        return {};
    return wallBetween(terrain.cornersOf(cell), terrain.exists(beside) ? terrain.cornersOf(beside) : Corners{}, side);
}

Cell cellAt(const Terrain& terrain, const Vec3& point) {
    constexpr double farthest = double{limits::chunkDistance} * chunkSide;
    const Vec2 cell = glm::floor(inCells(terrain, point));
    return {std::fmin(std::fmax(cell.x, -farthest), farthest), std::fmin(std::fmax(cell.y, -farthest), farthest)};
}

Vec3 pointOnCell(const Terrain& terrain, Cell cell, const Vec2& within) {
    const Vec2 along = (Vec2(cell) + within) * terrain.cell;
    return {along.x, heightWithin(terrain.cornersOf(cell), within) * terrain.step, along.y};
}

std::optional<double> heightAt(const Terrain& terrain, const Vec3& point) {
    std::optional<double> nearest;
    for (const Cell cell : cellsTouching(terrain, point)) {
        const double height = heightOver(terrain, cell, point);
        if (terrain.exists(cell) && (!nearest || std::abs(height - point.y) < std::abs(*nearest - point.y)))
            nearest = height;
    }
    return nearest;
}

TerrainSpot spotAt(const Terrain& terrain, const Vec3& point) {
    const std::vector<Cell> cells = cellsTouching(terrain, point);
    const double slack = 1e-3 * terrain.cell;
    for (const Cell cell : cells)
        if (terrain.exists(cell) && std::abs(heightOver(terrain, cell, point) - point.y) <= slack)
            return {cell};
    for (const Cell cell : cells)
        for (const Side side : allSides) {
            const double below = heightOver(terrain, cell, point) - point.y;
            const WallSpan wall = wallOf(terrain, cell, side);
            const bool reachesPoint = point.y + slack >= std::min(wall.bottom[0], wall.bottom[1]) * terrain.step;
            if (below > 0 && !wall.empty() && reachesPoint && std::ranges::count(cells, cell + stepToward(side)) > 0)
                return {cell, side, static_cast<int>(std::fmod(below / terrain.cell, limits::wallRows))};
        }
    return {cells.front()};
}

std::optional<Vec3> nearestGroundPoint(std::span<const Ground> grounds, const Vec3& point) {
    std::optional<Vec3> nearest;
    for (const Ground& ground : grounds) {
        const Vec3 local = ground.placement.stepToLocal(point - ground.placement.origin);
        const std::optional<double> height = heightAt(ground.terrain(), local);
        if (!height)
            continue;
        const Vec3 found = point + ground.placement.pose.basis[1] * (*height - local.y);
        if (!nearest || glm::distance(found, point) < glm::distance(*nearest, point))
            nearest = found;
    }
    return nearest;
}

} // namespace standee
