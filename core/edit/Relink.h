#pragma once

#include "core/scene/Header.h"

#include <filesystem>

namespace standee {

/// The files that the asset names and that are not there, without repeats. Its paths are relative to `folder`.
std::vector<std::filesystem::path> missingFiles(Asset asset, const std::filesystem::path& folder);

/// Points every path that means `lost` at `found`. Every other missing file that has made the same move, or that
/// lies beside `found`, follows it.
Header relinked(Header header, const std::filesystem::path& folder, const std::filesystem::path& lost,
                const std::filesystem::path& found);

} // namespace standee
