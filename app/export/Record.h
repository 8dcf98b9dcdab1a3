#pragma once

// How an export remembers its files: a JSON object of digests by path.

#include "app/export/Target.h"

namespace standee {

/// Sixteen hexadecimal digits.
std::string digestOf(std::string_view bytes);

/// `lead` goes before each member.
std::string recordJson(const ExportFiles& files, std::string_view lead);
/// What is not a record lists nothing, and a path that leaves the folder is passed over.
ExportRecord parseRecord(std::string_view json);

} // namespace standee
