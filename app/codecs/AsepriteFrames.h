#pragma once

#include "app/codecs/AsepriteFile.h"
#include "core/assets/Image.h"

namespace standee::aseprite {

/// The first `count` frames, as Aseprite's editor shows them. The error gives the frame, the layer and the cause.
Result<std::vector<Image>> drawFrames(const File& file, size_t count);

} // namespace standee::aseprite
