#pragma once

#include "core/assets/Image.h"

namespace standee {

/// True for an image with few colours and no anti-aliasing.
bool isPixelArt(const Image& image);

} // namespace standee
