#include "core/base/Diagnostic.h"

#include <algorithm>

namespace standee {

Text Diagnostic::inFile(std::string_view file) const {
    std::string prefix(file);
    if (place.line > 0)
        prefix += ':' + std::to_string(place.line) + ':' + std::to_string(place.column);
    // Programs read the prefix, so it stays in English.
    prefix += severity == Severity::Error ? ": error" : ": warning";
    return Text::tr("%1: %2").arg(prefix).arg(cause);
}

Text Diagnostic::causeWithPlace() const {
    return place.line == 0 ? cause : Text::tr("line %1, column %2: %3").arg(place.line).arg(place.column).arg(cause);
}

bool hasErrors(const Diagnostics& diagnostics) {
    return std::ranges::any_of(diagnostics, [](const Diagnostic& each) { return each.severity == Severity::Error; });
}

void sortByPlace(Diagnostics& diagnostics) {
    std::ranges::stable_sort(diagnostics, {},
                             [](const Diagnostic& each) { return std::pair(each.place.line, each.place.column); });
}

} // namespace standee
