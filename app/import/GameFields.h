#pragma once

#include "app/import/GameCheck.h"

namespace standee {

/// Adds what is wrong with the classes, the fields and the player of each level. `file` is the project or the scene
/// that `game` was opened from. For one level of a project, the others are read as far as it points into them.
void addFieldFaults(CheckedGame& game, const std::filesystem::path& file, Severity severity);

} // namespace standee
