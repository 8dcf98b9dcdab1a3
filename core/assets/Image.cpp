#include "core/assets/Image.h"

#include "core/base/Limits.h"
#include "core/libraries/Stb.h"

#include <algorithm>
#include <cstring>
#include <memory>

namespace standee {

Image premultiplied(Image image) {
    for (Color& texel : image.texels)
        for (uint8_t* channel : {&texel.r, &texel.g, &texel.b})
            *channel = static_cast<uint8_t>((*channel * texel.a + 127) / 255);
    return image;
}

Image halved(const Image& image) {
    Image half({std::max(image.size.x / 2, 1), std::max(image.size.y / 2, 1)});
    for (int y = 0; y < half.size.y; ++y)
        for (int x = 0; x < half.size.x; ++x) {
            const int right = std::min(2 * x + 1, image.size.x - 1), below = std::min(2 * y + 1, image.size.y - 1);
            for (const auto channel : {&Color::r, &Color::g, &Color::b, &Color::a}) {
                const int sum = image.at(2 * x, 2 * y).*channel + image.at(right, 2 * y).*channel +
                                image.at(2 * x, below).*channel + image.at(right, below).*channel;
                half.at(x, y).*channel = static_cast<uint8_t>((sum + 2) / 4);
            }
        }
    return half;
}

Text whyInvalidImageSize(glm::ivec2 size) {
    if (size.x <= limits::imageSide && size.y <= limits::imageSide)
        return {};
    return Text::tr("the image is %1 × %2, past the limit of 16,384 texels a side").arg(size.x).arg(size.y);
}

Result<Image> decodeImage(std::string_view bytes) {
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    const auto length = static_cast<int>(bytes.size());
    glm::ivec2 size(0);
    stb::readSize(data, length, size.x, size.y);
    if (const Text invalid = whyInvalidImageSize(size); !invalid.empty())
        return invalid;
    const std::unique_ptr<unsigned char, void (*)(void*)> texels(stb::loadRgba(data, length, size.x, size.y),
                                                                 stb::release);
    if (!texels)
        return Text::tr("the image is damaged, or of a kind that cannot be read");
    Image image(size);
    std::memcpy(static_cast<void*>(image.texels.data()), texels.get(), image.texels.size() * sizeof(Color));
    return image;
}

Result<std::string> decodeDataUri(std::string_view uri) {
    constexpr std::string_view marker = ";base64,";
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const Text refusal = Text::tr("the data: URI is not valid base64");
    const size_t start = uri.find(marker);
    if (start == std::string_view::npos)
        return refusal;
    std::string bytes;
    uint32_t bits = 0;
    int bitCount = 0;
    for (const char letter : uri.substr(0, uri.find_last_not_of('=') + 1).substr(start + marker.size())) {
        const size_t digit = digits.find(letter);
        if (digit == std::string_view::npos)
            return refusal;
        bits = bits << 6 | static_cast<uint32_t>(digit);
        bitCount += 6;
        if (bitCount >= 8) {
            bitCount -= 8;
            bytes += static_cast<char>(bits >> bitCount);
        }
    }
    return bytes;
}

} // namespace standee
