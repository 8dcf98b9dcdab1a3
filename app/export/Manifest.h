#pragma once

// The manifest lists the files that an export wrote, as a JSON object that maps each path to a digest of its content.

#include "app/export/Target.h"

namespace standee {

/// Sixteen hexadecimal digits.
std::string digestOf(std::string_view bytes);

/// `indent` is the white space that goes before each member.
std::string manifestJson(const ExportFiles& files, std::string_view indent);
/// Invalid JSON gives an empty manifest. Paths that lead outside the output folder are ignored.
ExportManifest parseManifest(std::string_view json);

} // namespace standee
