#pragma once

#include <optional>
#include <string_view>

namespace standee {

/// The value of a typed number or sum, such as `32*3` or `(1,5 + 2) / 4`. A point and a comma are both the decimal
/// sign, in every locale. None when it is not a sum, or its value is not finite.
std::optional<double> evaluateExpression(std::string_view text);

} // namespace standee
