#pragma once

// The shape of a terrain, in its own space. The mesh, the tools and the paths all take it from here.

#include "core/scene/Placement.h"

#include <span>

namespace standee {

/// The two triangles of a cell's top, as indices into its corners, counter-clockwise from above. The diagonal joins
/// the two corners that are nearest in height, so one raised corner leaves half of the cell level.
std::array<std::array<size_t, 3>, 2> trianglesOf(const Corners& corners);
/// In steps. `within` runs from 0 to 1 along the cell's x and z.
double heightWithin(const Corners& corners, const Vec2& within);

/// The heights, in steps, at a wall's left and right ends as they are seen from outside.
struct WallSpan {
    std::array<int, 2> top{}, bottom{};

    bool empty() const { return top == bottom; }
    /// How many rows of tiles it shows. A row is `rowSteps` high.
    int rows(double rowSteps) const;
};

/// The wall on one side of a cell. Where the neighbour does not exist, its corners count as 0.
WallSpan wallBetween(const Corners& own, const Corners& neighbour, Side side);
/// Empty where the cell does not exist.
WallSpan wallOf(const Terrain& terrain, Cell cell, Side side);

/// Clamped to the cells that a file can hold.
Cell cellAt(const Terrain& terrain, const Vec3& point);
/// The point of the cell's top, where `within` runs from 0 to 1 along its x and z.
Vec3 pointOnCell(const Terrain& terrain, Cell cell, const Vec2& within = Vec2(0.5));
/// The height of the top that is above or below the point. On the edge of a cliff, it is the nearer of the two. None
/// where no cell exists.
std::optional<double> heightAt(const Terrain& terrain, const Vec3& point);

/// A cell's top, or one row of one of its walls.
struct TerrainSpot {
    Cell cell{0};
    std::optional<Side> wall;
    int row = 0;
    bool operator==(const TerrainSpot&) const = default;
};

/// What a point on the terrain's mesh belongs to.
TerrainSpot spotAt(const Terrain& terrain, const Vec3& point);

/// A terrain node's payload, with its place in the world.
struct Ground {
    Shared<Payload> payload;
    Placement placement;

    const Terrain& terrain() const { return std::get<Terrain>(*payload); }
    bool operator==(const Ground&) const = default;
};

/// The nearest point of any ground that is straight above or below `point`, along that ground's own Y. Both are in
/// the world.
std::optional<Vec3> nearestGroundPoint(std::span<const Ground> grounds, const Vec3& point);

} // namespace standee
