#include "app/codecs/PixelArt.h"

#include <algorithm>
#include <array>
#include <bit>
#include <set>

namespace standee {
namespace {

/// Whether a texel looks anti-aliased: each of its channels lies between those of its two neighbours.
bool isBlend(Color before, Color texel, Color after) {
    return texel != before && texel != after &&
           std::ranges::all_of(std::array{&Color::r, &Color::g, &Color::b, &Color::a}, [&](auto channel) {
               return (texel.*channel - before.*channel) * (after.*channel - texel.*channel) >= 0;
           });
}

/// The fraction of colour changes along rows and columns that are anti-aliased. 1 when there are no changes.
double shareOfBlends(const Image& straight) {
    const Image image = premultiplied(straight);
    double changes = 0, blends = 0;
    for (const glm::ivec2 step : {glm::ivec2(1, 0), glm::ivec2(0, 1)})
        for (int y = step.y; y < image.size.y - step.y; ++y)
            for (int x = step.x; x < image.size.x - step.x; ++x) {
                const Color before = image.at(x - step.x, y - step.y), texel = image.at(x, y);
                changes += texel != before ? 1 : 0;
                blends += isBlend(before, texel, image.at(x + step.x, y + step.y)) ? 1 : 0;
            }
    return changes > 0 ? blends / changes : 1;
}

} // namespace

bool isPixelArt(const Image& image) {
    constexpr size_t maxColors = 256, maxAlphas = 8;
    constexpr int tinySide = 32;
    std::set<uint32_t> colors;
    std::set<uint8_t> alphas;
    for (const Color texel : image.texels) {
        if (texel.a != 0)
            colors.insert(std::bit_cast<uint32_t>(texel));
        alphas.insert(texel.a);
        if (colors.size() > maxColors || alphas.size() > maxAlphas)
            return false;
    }
    // A hard edge against transparency is further evidence of pixel art, so the threshold is looser than for an opaque
    // image.
    const double maxBlendShare = alphas.size() > 1 ? 0.4 : 0.25;
    return std::max(image.size.x, image.size.y) <= tinySide || shareOfBlends(image) < maxBlendShare;
}

} // namespace standee
