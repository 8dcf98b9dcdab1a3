#pragma once

// What the readers of the sheet formats hand to readSheet, which does all that they have in common.

#include "core/base/Diagnostic.h"
#include "core/scene/Asset.h"

#include <QString>

namespace standee::sheets {

/// Thrown by the readers, and never past readSheet.
struct Refusal {
    Text cause;
    Place place;
    /// The file is sound, but is no sheet at all.
    bool isOtherKind = false;
};

/// A clip whose frames are places in the descriptor, since names may repeat.
struct Tag {
    std::string name;
    std::vector<size_t> steps;
    bool loop = true;
};

struct Descriptor {
    /// Each `path` is the page as the file names it, if it does.
    std::vector<Frame> frames;
    /// In milliseconds, one for each frame, or none.
    std::vector<double> durations;
    std::vector<Tag> tags;
    /// By the names of frames, which may lie in a related file.
    std::vector<Clip> animations;
    /// The other descriptors of a multi-pack.
    std::vector<std::string> related;
    /// Texels of the sheet for each texel of the art as it was drawn.
    double scale = 1;
    std::vector<Text> warnings;

    /// Refuses a frame that a scene cannot hold, and leaves out what says nothing.
    void add(Frame frame, const std::function<Place()>& place);
};

/// Rounded, and kept far enough from the ends of an int to be added up.
int texelCount(double number);

/// Of the upright picture, and at least one texel.
glm::ivec2 untrimmedSize(const Frame& frame);
/// The pivot at a point that is counted in texels from the top left of the untrimmed picture.
Vec2 pivotAt(const Vec2& texel, const Frame& frame);

/// TexturePacker, Pixi, Phaser, Adobe Animate and Aseprite.
Descriptor readJsonSheet(const std::string& text);
/// Starling, Sparrow and Kenney.
Descriptor readXmlSheet(const std::string& text);
/// libGDX and Spine, in both syntaxes.
Descriptor readAtlasSheet(const std::string& text);

} // namespace standee::sheets
