#pragma once

#include "core/merge/Order.h"
#include "core/scene/Scene.h"

namespace standee::merge {

/// The merged nodes: a valid tree, with siblings in order. Each layer and asset that they refer to exists in `ours` or
/// in `theirs`.
std::vector<Node> mergeNodes(const Sides<const Scene&>& scenes, std::vector<Text>& conflicts);

} // namespace standee::merge
