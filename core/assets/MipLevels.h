#pragma once

#include "core/assets/Image.h"

namespace standee {

/// How many levels lead from this size down to one texel, the full size included.
int mipLevelCount(glm::ivec2 size);

/// A premultiplied image and its smaller levels. With `keepsCoverage`, each level's alpha is raised until the same
/// share of its texels is at least half opaque as in the first.
std::vector<Image> mipLevels(Image premultipliedImage, bool keepsCoverage);

} // namespace standee
