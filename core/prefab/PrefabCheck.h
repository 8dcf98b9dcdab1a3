#pragma once

#include "core/base/Text.h"
#include "core/scene/Header.h"

#include <filesystem>

namespace standee {

/// Why an instance of this asset would not bake: its file or a nested one cannot be read, it contains itself, or it has
/// too many nodes. The header's other prefabs do not count. `header.prefabs` must be loaded.
std::optional<Text> whyUnbakeable(Header header, const std::filesystem::path& folder, const std::string& asset);

} // namespace standee
