#pragma once

#include "core/base/Result.h"
#include "core/edit/Transaction.h"

namespace standee {

/// An image asset that shows the label, and its size in texels.
struct DrawnLabel {
    Asset asset;
    Vec2 texels;
};

/// Draws the label and adds it to the scene's assets.
Result<DrawnLabel> addLabel(Transaction& transaction, const Label& label, double pixelsPerUnit);

/// The label of the image that the node shows, or null.
const Label* labelOf(const SceneTree& scene, NodeId id);
/// Changes a node's label and renders it again. Copies of the node keep the old text. An explicit size is scaled with
/// the image.
Status relabel(Transaction& transaction, NodeId id, const Label& label);

} // namespace standee
