#pragma once

#include "app/import/GameCheck.h"

#include <set>

namespace standee {

/// The files that an export of `file` has read or looked for, whether or not it succeeded: the project, its levels,
/// their prefabs, and all of their art.
std::set<std::filesystem::path> sourceFilesOf(const std::filesystem::path& file, const CheckedGame& game);

} // namespace standee
