#pragma once

#include "core/merge/Order.h"
#include "core/scene/Scene.h"

namespace standee::merge {

/// A whole tree, with siblings in their order. The layers and assets that it names are those of ours or of theirs.
std::vector<Node> mergeNodes(const Sides<const Scene&>& scenes, std::vector<Text>& conflicts);

} // namespace standee::merge
