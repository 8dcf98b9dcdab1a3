#pragma once

#include "core/base/Result.h"
#include "core/scene/Values.h"

namespace standee {

/// Rows from the top. Not premultiplied, unless a name says so.
struct Image {
    glm::ivec2 size{0, 0};
    std::vector<Color> texels;

    Image() = default;
    explicit Image(glm::ivec2 dimensions, Color fill = {0, 0, 0, 0})
        : size(dimensions), texels(static_cast<size_t>(size.x) * static_cast<size_t>(size.y), fill) {}

    Color& at(int x, int y) { return texels[index(x, y)]; }
    const Color& at(int x, int y) const { return texels[index(x, y)]; }
    bool operator==(const Image&) const = default;

private:
    size_t index(int x, int y) const {
        return static_cast<size_t>(y) * static_cast<size_t>(size.x) + static_cast<size_t>(x);
    }
};

Image premultiplied(Image image);
/// The next mip level: half the size, rounded down, of 2 × 2 averages.
Image halved(const Image& image);

/// Empty when an image of this size is within the limit.
Text whyInvalidImageSize(glm::ivec2 size);
/// Through stb_image, which is all that a runtime needs.
Result<Image> decodeImage(std::string_view bytes);

/// The bytes that a base64 `data:` URI holds.
Result<std::string> decodeDataUri(std::string_view uri);

} // namespace standee
