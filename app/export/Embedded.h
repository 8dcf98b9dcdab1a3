#pragma once

// The files that exports copy out are compiled into the program, so that it works wherever it is moved.
// `standee_embed` in Export.cmake adds a folder of them.

#include "app/export/Target.h"

namespace standee {

/// Every file that was embedded under `name`, with `prefix` before its path.
ExportFiles embeddedFiles(const std::string& name, const std::string& prefix = {});

/// Puts each value in the place of its `{{key}}`. The caller escapes the values, which are not searched in their turn.
std::string filledIn(std::string_view pattern, const std::map<std::string, std::string>& values);

} // namespace standee
