#pragma once

#include "core/assets/Image.h"
#include "core/scene/Asset.h"

namespace standee {

/// The most cells that an image is cut into.
constexpr int maxGridFrames = 16384;

/// How a sheet with no descriptor is cut into frames. All in texels.
struct Slicing {
    glm::ivec2 cell{16, 16};
    /// From the image's top left corner to the first cell.
    glm::ivec2 margin{0, 0};
    glm::ivec2 spacing{0, 0};
    bool skipEmpty = true;

    /// The columns and rows of whole cells.
    glm::ivec2 countIn(glm::ivec2 imageSize) const;
};

/// The frames, row by row. Each is named by its cell's index, so that names stay the same when an empty cell is filled
/// later.
std::vector<Frame> gridFrames(const Image& image, const Slicing& slicing);

/// Infers the grid from existing frames or, when there are none, from the image.
Slicing likelySlicing(const Image& image, const std::vector<Frame>& frames = {});

/// The asset with these frames; a single frame that covers the whole image is dropped. Clips that use a missing frame
/// are removed, and `clips` replace those with the same names.
Asset sliced(Asset asset, glm::ivec2 imageSize, std::vector<Frame> frames, const std::vector<Clip>& clips);

/// Takes the frames that the asset lacks out of its auto-tiles, and removes one that is left with none.
void dropLostAutotileFrames(Asset& asset);

/// One clip for each row that has two frames or more, named `row 1` and so on.
std::vector<Clip> rowClips(const std::vector<Frame>& frames);

/// A frame that has no shape takes those of the `known` frame of its name, as the sprites and tiles that name it stay
/// too.
void keepShapes(std::vector<Frame>& frames, const std::vector<Frame>& known);

} // namespace standee
