#pragma once

// Where a node can stand on a terrain. Points are in the world.

#include "core/edit/Selection.h"
#include "core/edit/Transaction.h"
#include "core/terrain/Surface.h"

namespace standee {

/// The point of the top that is straight above or below. None where no cell exists.
std::optional<Vec3> topPointOf(const Ground& ground, const Vec3& point);
/// Where a node lands that is let go at `point`: on the top below it or, from inside a hill, on the top above it. None
/// where no cell exists, and beneath the terrain, as under a bridge.
std::optional<Vec3> landingPointOf(const Ground& ground, const Vec3& point);
/// Where a node stands that is aimed at a point of the mesh. For a wall, that is just in front of its foot or just
/// behind its top, whichever is nearer.
Vec3 footingNear(const Ground& ground, const Vec3& pointOnMesh);

/// Whether a wall rises or drops within a quarter of a cell.
bool isBesideWall(const Ground& ground, const Vec3& point);
/// The uppermost visible tile at the point, without its flips. Empty where no cell exists.
Tile tileKindAt(const Ground& ground, const Vec3& point);

/// Like moveBy, but a node that stood on one of the grounds still stands on one afterwards, if one is there.
void moveOverGround(Transaction& transaction, std::span<const Ground> grounds, const NodeIds& ids, const Vec3& step);

} // namespace standee
