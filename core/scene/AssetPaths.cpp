#include "core/scene/AssetPaths.h"

#include "core/base/Files.h"

#include <algorithm>

namespace standee {

Asset rebased(Asset asset, const std::filesystem::path& from, const std::filesystem::path& to) {
    for (std::string* path : asset.filePaths()) {
        std::ranges::replace(*path, '\\', '/');
        // A drive letter is absolute where it was written, and means nothing elsewhere.
        const bool isOnForeignDrive = path->find(":/") == 1 && !pathFromUtf8(*path).is_absolute();
        if (!isOnForeignDrive)
            *path = writtenPath(to, resolvePath(from, *path));
    }
    return asset;
}

Header rebased(Header header, const std::filesystem::path& from, const std::filesystem::path& to) {
    for (auto& asset : header.assets)
        asset = rebased(*asset, from, to);
    if (!header.project.empty())
        header.project = writtenPath(to, resolvePath(from, header.project));
    return header;
}

} // namespace standee
