#pragma once

#include "core/text/Font.h"

#include <filesystem>

namespace standee {

/// Reads a TrueType or OpenType file, or gives the built-in font for an empty path. The error gives the cause alone.
Result<std::shared_ptr<const Font>> readFont(const std::filesystem::path& file);

bool hasFontExtension(const std::filesystem::path& file);

} // namespace standee
