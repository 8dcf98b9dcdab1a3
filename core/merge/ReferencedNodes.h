#pragma once

#include "core/merge/Order.h"
#include "core/scene/Scene.h"

namespace standee::merge {

/// Finds the references in a merged header and its nodes that lead to a node which one side deleted, and puts that node
/// back into the side, with a conflict. Returns whether it did, and the nodes must then be merged again.
/// `ours` and `theirs` are working copies of those in `files`.
bool restoreReferencedNodes(const Header& header, const std::vector<Node>& nodes, const Sides<const Scene&>& files,
                            Scene& ours, Scene& theirs, std::vector<Text>& conflicts);

} // namespace standee::merge
