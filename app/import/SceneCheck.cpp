#include "app/import/SceneCheck.h"

#include "app/import/Importer.h"
#include "core/assets/ModelTint.h"
#include "core/bake/SceneDiagnostics.h"
#include "core/format/SceneWriter.h"

#include <algorithm>

namespace standee {
namespace {

bool isStale(const Asset& asset, const std::filesystem::path& folder) {
    if (asset.source.empty())
        return false;
    const auto current = refreshed(asset, folder);
    return current && *current != asset;
}

/// Warns of each model in the file whose tint has an alpha that none of its meshes follows.
void addIdleTints(Diagnostics& all, const LoadedScene& loaded, const PreparedScene& scene) {
    for (const Slot slot : scene.authored().documentOrder())
        if (const Node& node = scene.authored()[slot]; const auto* model = node.as<Model>())
            if (const Text cause = whyTintAlphaIsIdle(*model, scene.assets()); !cause.empty()) {
                const auto place = loaded.nodePlaces.find(node.id);
                all.push_back({Severity::Warning, place == loaded.nodePlaces.end() ? Place() : place->second,
                               Text::tr("%1: %2").arg(node.mention()).arg(cause)});
            }
}

Diagnostics diagnosticsOf(const LoadedScene& loaded, const PreparedScene& scene, Severity unreadableAsset) {
    const std::filesystem::path& folder = scene.folder();
    Diagnostics all = allDiagnostics(loaded, scene.baked().diagnostics(), scene.assets(), unreadableAsset);
    for (const auto& asset : loaded.header.assets)
        if (const auto place = loaded.assetPlaces.find(asset->id);
            place != loaded.assetPlaces.end() && isStale(*asset, folder))
            all.push_back(
                {Severity::Warning, place->second,
                 Text::tr("the sheet %1 has changed since it was read; open the scene in the editor and save it")
                     .arg(asset->source)});
    addIdleTints(all, loaded, scene);
    sortByPlace(all);
    return all;
}

} // namespace

CheckedScene checkScene(LoadedScene loaded, const std::filesystem::path& folder, Severity unreadableAsset,
                        const AssetLibrary* decoded) {
    auto scene = std::make_unique<PreparedScene>(loaded.scene ? std::move(*loaded.scene) : Scene(loaded.header, {}),
                                                 folder, decoded ? *decoded : AssetLibrary(hostLoader()));
    CheckedScene checked{.diagnostics = diagnosticsOf(loaded, *scene, unreadableAsset)};
    for (const BakeDiagnostic& each : scene->baked().diagnostics())
        checked.assetsByCause.emplace(each.cause.str(), each.asset);
    for (const AssetDiagnostic& each : scene->assets().diagnostics())
        checked.assetsByCause.emplace(each.cause.str(), each.asset);
    if (loaded.scene)
        checked.scene = std::move(scene);
    return checked;
}

Diagnostics checkScene(const PreparedScene& scene) {
    return diagnosticsOf(readScene(sceneText(scene.authored())), scene, Severity::Error);
}

} // namespace standee
