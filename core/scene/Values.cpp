#include "core/scene/Values.h"

#include <charconv>

namespace standee {

std::optional<Color> Color::parse(std::string_view text) {
    if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9))
        return std::nullopt;
    uint32_t bits = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data() + 1, end, bits, 16).ptr != end)
        return std::nullopt;
    if (text.size() == 7)
        bits = bits << 8 | 0xff;
    const auto byte = [bits](int shift) { return static_cast<uint8_t>(bits >> shift); };
    return Color{byte(24), byte(16), byte(8), byte(0)};
}

std::string Color::hex() const {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text = "#";
    for (const uint8_t channel : {r, g, b, a}) {
        text += digits[channel >> 4];
        text += digits[channel & 15];
    }
    text.resize(a == 255 ? 7 : 9);
    return text;
}

} // namespace standee
