#include "render/plan/Silhouette.h"

namespace standee {
namespace {

/// The range of full-size texels, along one axis, that can contribute to one texel of a mip level.
std::pair<int, int> sourcesOf(int index, int fullSize, int level) {
    const int block = 1 << level, dropped = fullSize - std::max(fullSize >> level, 1) * block;
    // Halving drops an odd texel, so the levels of such a picture are stretched against each other.
    return {std::min(index * block, fullSize - 1),
            std::min((index + 1) * block + (dropped > 0 ? dropped + block : 0), fullSize)};
}

Silhouette::Row rowOf(const Image& image, int level, int row) {
    const int width = std::max(image.size.x >> level, 1);
    const auto [top, bottom] = sourcesOf(row, image.size.y, level);
    const auto uOf = [width](double texels) { return static_cast<float>(texels / width); };
    Silhouette::Row spans;
    for (int column = 0, run = 0, longest = 0; column < width; ++column) {
        const auto [left, right] = sourcesOf(column, image.size.x, level);
        uint8_t least = 255, most = 0;
        for (int y = top; y < bottom; ++y)
            for (int x = left; x < right; ++x) {
                least = std::min(least, image.at(x, y).a);
                most = std::max(most, image.at(x, y).a);
            }
        if (most > 0)
            spans.visible = {std::min(spans.visible.from, uOf(column - 0.5)), uOf(column + 1.5)};
        run = least == 255 ? run + 1 : 0;
        if (run > longest) {
            longest = run;
            // The picture's edge is clamped, and so mixes with nothing.
            spans.opaque = {run > column ? 0 : uOf(column - run + 1.5), column + 1 == width ? 1 : uOf(column + 0.5)};
        }
    }
    return spans;
}

} // namespace

Silhouette::Silhouette(const Picture& picture, int level) {
    const Image image = picture.image();
    const int height = std::max(image.size.y >> level, 1);
    Row above = rowOf(image, level, 0);
    m_rows.push_back(above);
    for (int row = 1; row < height; ++row) {
        const Row below = rowOf(image, level, row);
        m_rows.push_back(
            {{std::min(above.visible.from, below.visible.from), std::max(above.visible.to, below.visible.to)},
             {std::max(above.opaque.from, below.opaque.from), std::min(above.opaque.to, below.opaque.to)}});
        above = below;
    }
    m_rows.push_back(above);
}

} // namespace standee
