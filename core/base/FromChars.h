#pragma once

#include <charconv>
#include <concepts>

namespace standee {

/// std::from_chars, which Apple's standard library lacks for a double.
std::from_chars_result fromChars(const char* first, const char* last, double& value);
std::from_chars_result fromChars(const char* first, const char* last, std::integral auto& value) {
    return std::from_chars(first, last, value);
}

} // namespace standee
