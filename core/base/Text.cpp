#include "core/base/Text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace standee {

Text Text::tr(const char* source) {
    Text text;
    text.m_source = source;
    return text;
}

Text Text::verbatim(std::string words) {
    Text text;
    text.m_words = std::move(words);
    return text;
}

Text Text::arg(Text text) const {
    Text extended = *this;
    extended.m_arguments.push_back(std::move(text));
    return extended;
}

Text Text::arg(double number) const {
    return arg(verbatim(formatNumber(number)));
}

std::string Text::str(const Translator& translate) const {
    if (m_source == nullptr)
        return m_words;
    const std::string pattern = translate ? translate(m_source) : m_source;
    std::string result;
    for (size_t at = 0; at < pattern.size(); ++at) {
        const auto argument = static_cast<size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && argument < m_arguments.size()) {
            result += m_arguments[argument].str(translate);
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

double toThreeDigits(double number) {
    if (std::abs(number) < 1e-12)
        return 0;
    const double scale = std::pow(10., std::max(2 - std::floor(std::log10(std::abs(number))), 0.));
    return std::round(number * scale) / scale;
}

std::string formatNumber(double number) {
    if (number == 0)
        return "0";
    // People read 100000 more easily than 1e+05, so the exponent is kept for the extremes.
    const bool plain = std::abs(number) >= 1e-6 && std::abs(number) < 1e21;
    std::array<char, 48> digits{};
    const auto format = plain ? std::chars_format::fixed : std::chars_format::scientific;
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number, format).ptr};
}

} // namespace standee
