#include "app/ui/assets/AssetFolders.h"

#include "app/base/Tr.h"
#include "core/base/Files.h"

#include <algorithm>

namespace standee {
namespace {

/// Empty for an asset with no file, such as a built-in model.
std::filesystem::path folderHolding(const Asset& asset, const std::filesystem::path& base) {
    const std::string& file = asset.path.empty() && !asset.frames.empty() ? asset.frames.front().path : asset.path;
    if (file.empty() || asset.isBuiltin() || isDataUri(file))
        return {};
    return resolvePath(base, file).lexically_normal().parent_path();
}

std::filesystem::path commonAncestor(const std::filesystem::path& first, const std::filesystem::path& second) {
    std::filesystem::path common;
    for (auto a = first.begin(), b = second.begin(); a != first.end() && b != second.end() && *a == *b; ++a, ++b)
        common /= *a;
    return common;
}

} // namespace

std::vector<AssetFolder> groupByFolder(const AssetParts& parts, const Header& header,
                                       const std::filesystem::path& base) {
    std::map<std::string_view, std::filesystem::path> folderOfAsset;
    for (const auto& asset : header.assets)
        folderOfAsset[asset->id] = folderHolding(*asset, base);
    std::map<std::filesystem::path, AssetParts> byPath;
    for (const AssetPart& part : parts)
        byPath[folderOfAsset[part.asset]].push_back(part);

    AssetParts withoutFile = std::move(byPath[{}]);
    byPath.erase(std::filesystem::path());
    std::vector<AssetFolder> folders;
    if (!byPath.empty()) {
        // The paths are sorted, so what the first and the last share is shared by all.
        const std::filesystem::path top = commonAncestor(byPath.begin()->first, byPath.rbegin()->first);
        for (auto& [path, held] : byPath) {
            const std::filesystem::path name =
                path == top ? (top.has_filename() ? top.filename() : top) : path.lexically_relative(top);
            folders.push_back({toQt((name.empty() ? path : name).generic_string()), std::move(held)});
        }
    }
    if (!withoutFile.empty())
        folders.push_back({Tr::tr("Built in"), std::move(withoutFile)});
    return folders;
}

} // namespace standee
