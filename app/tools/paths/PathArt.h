#pragma once

#include "app/tools/Canvas.h"
#include "core/edit/Copies.h"

namespace standee {

/// A path with no points, whose art is what is selected: an asset, the art of another path, or what a node shows. An
/// image or a long, thin model is joined like a fence, unless `asCopies` is set. In a top-down scene all art is copies.
Node pathShowingSelection(const Canvas& canvas, bool asCopies);

/// The art of a path that is not in the scene, in the world. Empty when it has none, or too much to draw at each move
/// of the mouse.
Subtree previewOfArt(const Canvas& canvas, const Path& path, const Placement& placement);

} // namespace standee
