#pragma once

// Turns the tags and slices of an Aseprite sprite into clips and pivots, for its own files and its sheets alike.

#include "app/codecs/AsepriteFile.h"
#include "app/import/SheetFormats.h"

namespace standee::sheets {

/// For each frame of a sprite, by its number from 0, its index in the sheet. A frame may have been left out.
using Timeline = std::map<int, size_t>;

/// The timeline of a sheet that has each frame once, in order.
Timeline wholeTimeline(size_t frameCount);

/// Adds the clip that plays the tag's frames. False when the timeline has none of them.
bool addClip(Descriptor& sheet, const aseprite::Tag& tag, const Timeline& timeline);

/// Names the tags that got no clip, if there are any.
void warnOfEmptyTags(Descriptor& sheet, const std::vector<std::string>& names);

bool hasPivot(const aseprite::Slice& slice);

/// Gives each frame the pivot of its slices. Where they disagree, only one named `pivot` or `origin` counts.
void addPivots(Descriptor& sheet, std::vector<aseprite::Slice> slices, const Timeline& timeline);

} // namespace standee::sheets
