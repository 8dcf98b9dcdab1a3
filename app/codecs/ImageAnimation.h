#pragma once

// The frames of animated GIF, WebP and PNG files, each put together as a browser shows it.

#include "core/assets/Image.h"

namespace standee {

struct ImageAnimation {
    /// All of one size. None for a still image.
    std::vector<Image> frames;
    /// One for each frame, as the file gives them.
    std::vector<double> milliseconds;
    /// 0 is without end.
    int plays = 0;
    /// Whether the first frame is what readImage gives. An animated PNG may have another picture for that.
    bool startsWithStill = true;
};

/// The format is found from the content. The size of an animation is checked before any frame is decoded.
Result<ImageAnimation> readAnimation(std::string_view bytes);

/// Empty when this many frames of this size may be kept. They are decoded whenever their scene is loaded, so the limit
/// is a part of that for one image.
Text whyAnimationTooLarge(glm::ivec2 size, size_t frameCount);

Text damagedFrame(size_t index);

Result<ImageAnimation> readGifAnimation(std::string_view bytes);
Result<ImageAnimation> readPngAnimation(std::string_view bytes);
Result<ImageAnimation> readWebpAnimation(std::string_view bytes);

bool isAnimatedWebp(std::string_view bytes);
Result<Image> readFirstWebpFrame(std::string_view bytes);

/// The PNG without its compressed texts, of which each may inflate to megabytes.
std::string withoutPngTexts(std::string_view bytes);

} // namespace standee
