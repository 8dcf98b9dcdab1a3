#pragma once

// The reader of each sheet format returns a Descriptor. readSheet does the work that is common to all formats.

#include "core/base/Diagnostic.h"
#include "core/scene/Asset.h"

#include <QString>

namespace standee::sheets {

/// Thrown by the format readers, and caught in Sheets.cpp.
struct SheetError {
    Text cause;
    Place place;
    /// The file is valid JSON or XML, but is not a sprite sheet.
    bool isNotASheet = false;
};

/// A clip that refers to frames by index, because their names may repeat.
struct Tag {
    std::string name;
    std::vector<size_t> steps;
    bool loop = true;
};

struct Descriptor {
    /// Each frame's `path` is its page as the file spells it, or empty when the file names none.
    std::vector<Frame> frames;
    /// In milliseconds, one for each frame, or none.
    std::vector<double> durations;
    std::vector<Tag> tags;
    /// Clips that refer to frames by name. Those frames may be in a related file.
    std::vector<Clip> animations;
    /// The other descriptors of a multi-pack.
    std::vector<std::string> related;
    /// The scale at which the sheet was packed, relative to the original art.
    double scale = 1;
    std::vector<Text> warnings;
    /// No clips are to be guessed from the frames' names.
    bool hasAllItsClips = false;
    /// Adobe Animate wrote it, and so ends each frame's name in four digits.
    bool isFromAnimate = false;
    /// In all of `tags`.
    size_t stepCount = 0;

    /// Adds the warning, unless it is there.
    void warn(Text warning);
    /// Throws when the frame's rectangle is out of range. Drops a `canvas` that equals the frame's own size.
    void add(Frame frame, const std::function<Place()>& place);
};

/// Rounds a number, and clamps it so that adding a few of them cannot overflow an int.
int texelCount(double number);

/// The frame's size before rotation and trimming, and at least one texel.
glm::ivec2 untrimmedSize(const Frame& frame);
/// The pivot at a point that is counted in texels from the top left of the untrimmed picture.
Vec2 pivotAt(const Vec2& texel, const Frame& frame);

/// An asset with only `frames` and `clips`, all with unique names. What has no name gets `sheetName`.
Asset framesAndClipsOf(Descriptor sheet, const std::string& sheetName);

/// TexturePacker, Pixi, Phaser, Adobe Animate and Aseprite.
Descriptor readJsonSheet(const std::string& text);
/// Starling, Sparrow and Kenney.
Descriptor readXmlSheet(const std::string& text);
/// libGDX and Spine, in both syntaxes.
Descriptor readAtlasSheet(const std::string& text);

} // namespace standee::sheets
