#pragma once

#include "core/merge/Order.h"
#include "core/scene/Scene.h"

namespace standee::merge {

/// Finds the references in a merged header and its nodes that lead to a node which one side deleted, and puts that node
/// back into the side, with a conflict. Returns whether it did, and the nodes must then be merged again.
/// `ours` and `theirs` are working copies of those in `files`.
bool restoreReferencedNodes(const Header& header, const std::vector<Node>& nodes, const Sides<const Scene&>& files,
                            Scene& ours, Scene& theirs, std::vector<Text>& conflicts);

/// A part's id does not tell its instance without the prefab's file. So where one side has started to point at a part,
/// and an instance of that side is gone from the result, this names both as a conflict.
void reportDoubtfulParts(const std::vector<Node>& nodes, const Sides<const Scene&>& files,
                         std::vector<Text>& conflicts);

} // namespace standee::merge
