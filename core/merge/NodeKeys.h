#pragma once

#include "core/merge/Order.h"
#include "core/scene/Scene.h"

namespace standee::merge {

/// Merges the keys of a node that both sides have. The base may lack it. Where the two changes do not go together, ours
/// is kept, and what is left out of theirs is named in `conflicts`.
Node mergeNodeKeys(const Sides<const Scene&>& scenes, NodeId id, std::vector<Text>& conflicts);

/// Copies the parent and the transform, which is counted from it.
void copyPlace(Node& to, const Node& from);

/// The keys that differ, with their values in `after`.
Text describeChanges(const Node& before, const Node& after);

} // namespace standee::merge
