#pragma once

#include "core/base/Text.h"

#include <cstdint>

namespace standee {

enum class Severity : uint8_t { Warning, Error };

/// Counted from 1, columns in characters. Line 0 means the file as a whole.
struct Place {
    int line = 0;
    int column = 0;
};

struct Diagnostic {
    Severity severity = Severity::Error;
    Place place;
    Text cause;

    /// `file:line:column: error: cause`
    Text inFile(std::string_view file) const;
    /// `line 3, column 5: cause`, for a sentence that names the file itself.
    Text causeWithPlace() const;
};

using Diagnostics = std::vector<Diagnostic>;

bool hasErrors(const Diagnostics& diagnostics);
/// Those at the same place keep their order.
void sortByPlace(Diagnostics& diagnostics);

} // namespace standee
