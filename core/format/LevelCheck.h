#pragma once

#include "core/format/SceneReader.h"

namespace standee {

/// Why the project cannot have the level that was read from `file`, and that it lists as `written`. Empty when it can,
/// or when the level's own errors hide which project it has.
Text whyNotALevel(const LoadedScene& loaded, const std::filesystem::path& file, const std::string& written,
                  const std::filesystem::path& projectFile);

} // namespace standee
