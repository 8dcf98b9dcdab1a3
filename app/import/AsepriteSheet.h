#pragma once

#include "app/import/Timeline.h"

namespace standee::sheets {

/// What an exported sheet says of the sprites that it was made from, without saying which each item belongs to.
struct AsepriteMeta {
    std::vector<aseprite::Tag> tags;
    std::vector<aseprite::Slice> slices;
    std::vector<std::string> layers;
    /// Split Grid has made a frame of each cell.
    bool isGrid = false;
};

/// Whether a frame is named after a file of Aseprite's, as it is by default.
bool hasAsepriteEnding(const std::string& frameName);

/// Adds the clips and pivots of a sheet that Aseprite exported. Tags and slices count the frames of their own sprite,
/// including those left out as empty, so the frames' names must say which sprite, layer, tag and number each has.
/// False when they do not. The sheet is then unchanged, and the best guess is that tags count its frames.
bool addClipsByFrameNames(Descriptor& sheet, const AsepriteMeta& meta);

} // namespace standee::sheets
