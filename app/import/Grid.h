#pragma once

#include "core/assets/Image.h"
#include "core/scene/Asset.h"

namespace standee {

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

/// Row by row. Each is named by its cell's number, so that a name stays when an empty cell is drawn in.
std::vector<Frame> gridFrames(const Image& image, const Slicing& slicing);

/// The slicing that made these frames or, with none, the one that the picture suggests.
Slicing likelySlicing(const Image& image, const std::vector<Frame>& frames = {});

/// The asset with these frames, or with none for a single one that is the whole image. Its clips stay as far as their
/// frames do, and `clips` replace those of their names.
Asset sliced(Asset asset, glm::ivec2 imageSize, std::vector<Frame> frames, const std::vector<Clip>& clips);

/// One for each row that has two frames or more, named `row 1` and so on.
std::vector<Clip> rowClips(const std::vector<Frame>& frames);

} // namespace standee
