#pragma once

#include "core/base/Text.h"

#include <filesystem>
#include <stop_token>

namespace standee {

/// What a folder and its subfolders hold, hidden files aside. Each list is in natural order.
struct FolderFiles {
    std::vector<std::filesystem::path> art;
    /// Neither art nor Standee's own files: maps, licences, settings, buffers.
    std::vector<std::filesystem::path> others;
    /// About what may be art, and cannot be taken. Each names its file.
    std::vector<Text> warnings;
};

/// Follows links, and goes through each real folder once.
FolderFiles filesInFolder(const std::filesystem::path& folder, const std::stop_token& stop);

} // namespace standee
