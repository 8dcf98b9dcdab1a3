#include "core/assets/MipLevels.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace standee {
namespace {

constexpr int halfOpaque = 128;

double coverageOf(const Image& image) {
    const auto covering = std::ranges::count_if(image.texels, [](Color texel) { return texel.a >= halfOpaque; });
    return static_cast<double>(covering) / static_cast<double>(image.texels.size());
}

/// The greatest alpha that `count` texels reach.
int alphaReachedBy(size_t count, const Image& image) {
    std::array<size_t, 256> histogram{};
    for (const Color texel : image.texels)
        ++histogram.at(texel.a);
    size_t reached = 0;
    for (int alpha = 255; alpha > 0; --alpha) {
        reached += histogram.at(static_cast<size_t>(alpha));
        if (reached >= count)
            return alpha;
    }
    return 0;
}

void raiseToCoverage(Image& level, double coverage) {
    const auto count = static_cast<size_t>(std::lround(coverage * static_cast<double>(level.texels.size())));
    const int threshold = alphaReachedBy(count, level);
    if (threshold == 0 || threshold >= halfOpaque)
        return;
    for (Color& texel : level.texels) {
        const int before = texel.a, after = std::min((before * halfOpaque + threshold / 2) / threshold, 255);
        for (uint8_t* channel : {&texel.r, &texel.g, &texel.b, &texel.a})
            *channel = before == 0 ? 0 : static_cast<uint8_t>((*channel * after + before / 2) / before);
    }
}

} // namespace

int mipLevelCount(glm::ivec2 size) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(size.x, size.y))));
}

std::vector<Image> mipLevels(Image premultipliedImage, bool keepsCoverage) {
    const auto count = static_cast<size_t>(mipLevelCount(premultipliedImage.size));
    std::vector<Image> levels;
    levels.push_back(std::move(premultipliedImage));
    while (levels.size() < count)
        levels.push_back(halved(levels.back()));
    if (keepsCoverage) {
        const double coverage = coverageOf(levels.front());
        for (size_t level = 1; level < count; ++level)
            raiseToCoverage(levels[level], coverage);
    }
    return levels;
}

} // namespace standee
