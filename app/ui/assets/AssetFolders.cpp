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
    const std::filesystem::path home = (base / pathFromUtf8(header.project)).lexically_normal().parent_path();
    const auto isAtHome = [&home](const std::filesystem::path& path) { return commonAncestor(home, path) == home; };
    std::optional<std::filesystem::path> aroundOthers;
    for (const auto& entry : byPath)
        if (!isAtHome(entry.first))
            aroundOthers = commonAncestor(aroundOthers.value_or(entry.first), entry.first);
    const auto nameOf = [&](const std::filesystem::path& path) {
        if (isAtHome(path))
            return path == home ? Tr::tr("Main folder") : toQt(utf8Of(path.lexically_relative(home)));
        return "…/" + toQt(utf8Of(path.lexically_relative(aroundOthers.value_or(path).parent_path())));
    };
    std::vector<AssetFolder> folders;
    folders.reserve(byPath.size() + 1);
    for (auto& entry : byPath)
        folders.push_back({nameOf(entry.first), std::move(entry.second)});
    std::ranges::stable_partition(folders, [&header](const AssetFolder& folder) {
        const Asset* first = header.asset(folder.parts.front().asset);
        return first && first->type == AssetType::Prefab;
    });
    if (!withoutFile.empty())
        folders.push_back({Tr::tr("Built in"), std::move(withoutFile)});
    return folders;
}

} // namespace standee
