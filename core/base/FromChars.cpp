#include "core/base/FromChars.h"

#ifdef _LIBCPP_VERSION
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <locale>
#include <string>
#include <string_view>
#endif

namespace standee {

#ifdef _LIBCPP_VERSION

std::from_chars_result fromChars(const char* first, const char* last, double& value) {
    static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    // strtod would also take a leading space or plus, and hexadecimal digits.
    const std::string_view text(first, static_cast<size_t>(last - first));
    const std::string digits(text.starts_with('+') ? "" : text.substr(0, text.find_first_not_of("0123456789.eE+-")));
    char* end = nullptr;
    const double number = strtod_l(digits.c_str(), &end, plain);
    const char* next = first + (end - digits.c_str());
    if (next == first)
        return {first, std::errc::invalid_argument};
    if (std::isinf(number))
        return {next, std::errc::result_out_of_range};
    value = number;
    return {next, std::errc()};
}

#else

std::from_chars_result fromChars(const char* first, const char* last, double& value) {
    return std::from_chars(first, last, value);
}

#endif

} // namespace standee
