#pragma once

#include "core/scene/Header.h"

#include <filesystem>

namespace standee {

/// The asset of a scene in the folder `from`, with its paths as a scene in the folder `to` writes them.
Asset rebased(Asset asset, const std::filesystem::path& from, const std::filesystem::path& to);
Header rebased(Header header, const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace standee
