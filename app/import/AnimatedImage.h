#pragma once

#include "core/base/Result.h"
#include "core/scene/Asset.h"

#include <filesystem>

namespace standee {

/// An asset with the frames and the clip of an animated GIF or WebP, and with none for a still image. The first frame
/// is the file itself; the others are embedded, so that no runtime has to play such a file.
Result<Asset> readAnimatedImage(const std::filesystem::path& file);

} // namespace standee
