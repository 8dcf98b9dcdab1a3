#pragma once

// Edits of a path's points. A point is given in the world, and a node that is no path must not be named.

#include "core/base/Result.h"
#include "core/edit/Transaction.h"

namespace standee {

/// Whether a line joins the last point to the first. That takes three points.
inline bool isLoop(const Path& path) {
    return path.closed && path.points.size() > 2;
}

/// How many straight lines it has. Each starts at the point with its index.
size_t lineCount(const Path& path);

void movePathPoint(Transaction& transaction, NodeId id, size_t index, const Vec3& point);
/// The new point takes the index, which may be one past the last.
void insertPathPoint(Transaction& transaction, NodeId id, size_t index, const Vec3& point);
/// Refuses to leave fewer than two. A loop that is left with two is opened.
Status removePathPoint(Transaction& transaction, NodeId id, size_t index);
/// The art then faces the other way, and the path continues from its other end.
void reversePath(Transaction& transaction, NodeId id);

} // namespace standee
