#pragma once

#include "core/edit/AssetEdits.h"

#include <QString>
#include <filesystem>

namespace standee {

/// The assets whose files lie in one folder on the disk.
struct AssetFolder {
    /// Its path from the project's folder, or else the scene's: "art/trees". One that lies elsewhere starts with "…/".
    QString name;
    AssetParts parts;
};

/// Folders of prefabs first, then by path, with the parts in their given order. The header's paths are relative to
/// `base`.
std::vector<AssetFolder> groupByFolder(const AssetParts& parts, const Header& header,
                                       const std::filesystem::path& base);

} // namespace standee
