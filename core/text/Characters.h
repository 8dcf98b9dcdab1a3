#pragma once

#include "core/base/Text.h"

namespace standee {

/// Shown for a character that a bundle does not carry.
constexpr char32_t replacementCharacter = 0xfffd;

/// The code points of UTF-8. Bytes that are not valid give the replacement character.
std::u32string codePointsOf(const std::string& text);
std::string utf8Of(std::u32string_view characters);

/// The text between its line feeds. A tab becomes a space, and the other control characters are left out.
std::vector<std::u32string> paragraphsOf(const std::string& text);

/// For messages: `"é" (U+00E9)`.
std::string mentionOfCharacter(char32_t character);

} // namespace standee
