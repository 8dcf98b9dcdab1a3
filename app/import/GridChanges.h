#pragma once

// A frame of a grid keeps its name for as long as it exists, whatever happens to the grid around it. So the tiles,
// sprites and clips that name it stay right, in files that are not open too.

#include "core/assets/Image.h"
#include "core/scene/Asset.h"

namespace standee {

/// `cells`, in which each that has the rectangle of one of the `known` frames is that frame. If there is any such cell,
/// a new one whose name is taken gets the next free number, and the first known frame stays first.
std::vector<Frame> withKnownNames(std::vector<Frame> cells, const std::vector<Frame>& known);

/// The frames of a sliced asset after its image has changed. If its size has changed, a frame follows its picture to
/// another cell. New cells become frames. A frame that has lost its cell is dropped, unless a clip or an auto-tile
/// needs it. Frames that are not a numbered grid stay as they are. `before` is null if it could not be read.
std::vector<Frame> refittedFrames(const Asset& asset, const Image* before, const Image& after);

} // namespace standee
