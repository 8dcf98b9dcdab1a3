#pragma once

// Edits that are given in world space. No node in `ids` may be a descendant of another.

#include "core/base/Result.h"
#include "core/edit/Selection.h"
#include "core/edit/Transaction.h"
#include "core/scene/Placement.h"

namespace standee {

Vec3 originOf(const SceneTree& scene, NodeId id);
/// The middle of the box around the nodes' origins.
Vec3 centreOf(const SceneTree& scene, const NodeIds& ids);
NodeIds inDocumentOrder(const SceneTree& scene, const NodeIds& ids);

void moveBy(Transaction& transaction, const NodeIds& ids, const Vec3& step);
void rotateBy(Transaction& transaction, const NodeIds& ids, const Vec3& centre, const Mat3& turn);
/// Stretches by `factors` along the columns of `axes`. Each node takes the nearest thing that its own axes allow.
void scaleBy(Transaction& transaction, const NodeIds& ids, const Vec3& centre, const Mat3& axes, const Vec3& factors);
/// Gives the node this origin and turn in the world.
void placeAt(Transaction& transaction, NodeId id, const Vec3& origin, const Mat3& turn);

enum class Edge : uint8_t { Least, Centre, Most };
/// Lines the origins up along a world axis.
void align(Transaction& transaction, const NodeIds& ids, int axis, Edge edge);
/// Spaces the origins evenly between the two outermost.
void distribute(Transaction& transaction, NodeIds ids, int axis);

/// The node with the transform that keeps it where it is under another parent.
Node asChildOf(const SceneTree& scene, Slot slot, Slot parent);
/// Keeps each where it is in the world. They go before the sibling `before`, or else last.
Status reparent(Transaction& transaction, const NodeIds& ids, NodeId parent, NodeId before = 0);
/// Puts them in a new group at their centre, in the place of the first.
Result<NodeId> group(Transaction& transaction, const NodeIds& ids, const std::string& name);
/// Replaces each group with its children, which it returns.
NodeIds ungroup(Transaction& transaction, const NodeIds& ids);
/// Refuses when a subtree of this many levels would hang too deep under `parent`.
Status checkDepth(const SceneTree& scene, Slot parent, int levels);

} // namespace standee
