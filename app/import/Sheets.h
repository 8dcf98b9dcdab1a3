#pragma once

#include "core/base/Result.h"
#include "core/scene/Asset.h"

#include <filesystem>

namespace standee {

/// What a sheet descriptor says.
struct SheetContents {
    /// Has `path`, `source`, `frames` and `clips`, with absolute paths.
    Asset asset;
    /// The scale at which the sheet was packed, relative to the original art.
    double scale = 1;
    /// The file itself, and the others of its multi-pack.
    std::vector<std::filesystem::path> descriptors;
    std::vector<Text> warnings;
};

/// Whether the file has the extension of a sheet descriptor. The file is not read.
bool isSheetName(const std::filesystem::path& file);
/// Reads the file. False for valid JSON or XML that is not a sprite sheet, but true for a damaged sheet.
bool isSheet(const std::filesystem::path& file);

/// Finds the pages, but does not open them. The error gives the place and the cause.
Result<SheetContents> readSheet(const std::filesystem::path& file);

} // namespace standee
