#pragma once

// The stamp and the scatter brush, which place copies of the selected assets or of the selected nodes' subtrees.

#include "app/tools/Handle.h"
#include "core/edit/Copies.h"

namespace standee {

/// What the brushes would place. Empty when nothing suitable is selected.
std::vector<Subtree> brushContents(const Canvas& canvas);

/// The copy that a click of the stamp would add. With snapping, a floor tile fills the cell of its own size.
Subtree stampAt(const Canvas& canvas, Subtree prefab, const Pointer& pointer);
/// With snapping, dragging fills each cell that it crosses and that does not hold the same thing. Of several
/// contents, the one at `turn` goes first.
Drag stampStroke(const Canvas& canvas, const Pointer& start, size_t turn);

/// Paints copies no nearer to each other, or to what stands there, than the spacing. It erases instead when the
/// settings or Shift say so.
Drag scatterStroke(const Canvas& canvas, const Pointer& start);
void paintScatterCircle(QPainter& painter, const Canvas& canvas, const Pointer& pointer);

/// Adds a node for each asset where the pointer is: standing on the ground, or anchored to the HUD.
NodeIds dropAssets(Transaction& transaction, const Canvas& canvas, const AssetParts& parts, const Pointer& pointer);

} // namespace standee
