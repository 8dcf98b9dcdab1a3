#include "app/import/AssetCheck.h"

#include "app/import/Importer.h"

#include <algorithm>

namespace standee {
namespace {

bool isStale(const Asset& asset, const std::filesystem::path& folder) {
    if (asset.source.empty())
        return false;
    const auto current = refreshed(asset, folder);
    return current && *current != asset;
}

} // namespace

Diagnostics checkAssets(const LoadedScene& loaded, const std::filesystem::path& folder, AssetLibrary& assets,
                        Severity unreadableAsset) {
    assets.sync(loaded.header, folder);
    Diagnostics all = loaded.diagnostics;
    for (const AssetDiagnostic& problem : assets.diagnostics())
        if (const auto place = loaded.assetPlaces.find(problem.asset); place != loaded.assetPlaces.end())
            all.push_back({problem.unreadable ? unreadableAsset : Severity::Warning, place->second, problem.cause});
    for (const auto& asset : loaded.header.assets)
        if (const auto place = loaded.assetPlaces.find(asset->id);
            place != loaded.assetPlaces.end() && isStale(*asset, folder))
            all.push_back(
                {Severity::Warning, place->second,
                 Text::tr("the sheet %1 has changed since it was read; open the scene in the editor and save it")
                     .arg(asset->source)});
    std::ranges::stable_sort(all, {},
                             [](const Diagnostic& each) { return std::pair(each.place.line, each.place.column); });
    return all;
}

} // namespace standee
