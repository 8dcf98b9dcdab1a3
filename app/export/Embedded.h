#pragma once

// The files that exports copy out are compiled into the program, so that it works wherever it is moved.
// `standee_embed` in Export.cmake adds a folder of them.

#include "app/export/Target.h"

namespace standee {

/// Every file that was embedded under `name`, with `prefix` before its path.
ExportFiles embeddedFiles(const std::string& name, const std::string& prefix = {});

/// Replaces each `{{key}}` with its value. The caller escapes the values. Placeholders inside a value are not expanded.
std::string fillTemplate(std::string_view pattern, const std::map<std::string, std::string>& values);

} // namespace standee
