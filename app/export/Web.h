#pragma once

#include "app/export/Target.h"

namespace standee {

Target webTarget();

/// Writes the npm package standee-three, with its types. The folder must be new or empty, or hold an earlier copy of
/// it. After a failure every file is as it was.
Status writeThreePackage(const std::filesystem::path& folder);

} // namespace standee
