#pragma once

#include "core/base/Result.h"
#include "core/scene/Asset.h"

#include <filesystem>

namespace standee {

struct AnimatedImage {
    /// The first frame is the file itself. The others are embedded, so that no runtime has to play such a file.
    Asset asset;
    std::vector<Text> warnings;
};

/// The frames and clips of an animated GIF, WebP or PNG, or of Aseprite's own file. A still image has none, but one of
/// Aseprite's still gets a `source`, so that it follows when frames are added.
Result<AnimatedImage> readAnimatedImage(std::string_view bytes, const std::filesystem::path& file);

/// The same from the file, without the warnings.
Result<Asset> readAnimatedImage(const std::filesystem::path& file);

} // namespace standee
