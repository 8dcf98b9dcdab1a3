#pragma once

#include "core/base/Result.h"
#include "core/scene/Asset.h"

#include <filesystem>

namespace standee {

/// What a sheet descriptor says.
struct SheetContents {
    /// Has `path`, `source`, `frames` and `clips`, with absolute paths.
    Asset asset;
    /// Texels of the sheet for each texel of the art as it was drawn.
    double scale = 1;
    /// The file itself, and the others of its multi-pack.
    std::vector<std::filesystem::path> descriptors;
    std::vector<Text> warnings;
};

/// By its name alone.
bool isSheetName(const std::filesystem::path& file);
/// False for sound JSON or XML that is about something else.
bool isSheet(const std::filesystem::path& file);

/// Finds the pages, but does not open them. The error gives the place and the cause.
Result<SheetContents> readSheet(const std::filesystem::path& file);

} // namespace standee
