#pragma once

#include "core/scene/Scene.h"

namespace standee::merge {

/// Restores to the merged header the layers, assets, frames, clips, auto-tiles, classes and fields that one side
/// deleted, and that the merged nodes or the header still name. Each is a conflict.
void restoreUsedDeclarations(Header& header, const std::vector<Node>& nodes, const Scene& ours, const Scene& theirs,
                             std::vector<Text>& conflicts);

} // namespace standee::merge
