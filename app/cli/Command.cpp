#include "app/cli/Command.h"

#include "app/files/SafeSave.h"
#include "app/import/Importer.h"

#include <algorithm>
#include <iostream>

namespace standee {
namespace {

bool report(const Diagnostics& diagnostics, const QString& file) {
    for (const Diagnostic& diagnostic : diagnostics)
        printMessage(toQt(diagnostic.inFile(file.toStdString())));
    return !hasErrors(diagnostics);
}

bool isStale(const Asset& asset, const QString& sceneFile) {
    if (asset.source.empty())
        return false;
    const auto current = refreshed(asset, folderOf(toPath(sceneFile)));
    return current && *current != asset;
}

} // namespace

void printResult(std::string_view text) {
    std::cout << text << '\n';
}

void printMessage(const QString& line) {
    std::cerr << line.toStdString() << '\n';
}

Exit fail(const Text& cause) {
    printMessage("standee: " + toQt(cause));
    return Exit::Problem;
}

Exit wrongCall(const Text& cause) {
    fail(cause);
    return Exit::WrongCall;
}

std::optional<Scene> openScene(const QString& file) {
    LoadedScene loaded = readSceneFile(toPath(file));
    report(loaded.diagnostics, file);
    return std::move(loaded.scene);
}

std::optional<SceneWithAssets> openSceneWithAssets(const QString& file, Severity unreadableAsset) {
    LoadedScene loaded = readSceneFile(toPath(file));
    AssetLibrary assets(hostLoader());
    if (!report(loaded.scene ? checkAssets(loaded, file, assets, unreadableAsset) : loaded.diagnostics, file))
        return std::nullopt;
    return SceneWithAssets{std::move(*loaded.scene), std::move(assets)};
}

Diagnostics checkAssets(const LoadedScene& loaded, const QString& file, AssetLibrary& assets,
                        Severity unreadableAsset) {
    assets.sync(loaded.header, folderOf(toPath(file)));
    Diagnostics all = loaded.diagnostics;
    for (const AssetProblem& problem : assets.problems())
        if (const auto place = loaded.assetPlaces.find(problem.asset); place != loaded.assetPlaces.end())
            all.push_back({problem.unreadable ? unreadableAsset : Severity::Warning, place->second, problem.cause});
    for (const auto& asset : loaded.header.assets)
        if (const auto place = loaded.assetPlaces.find(asset->id);
            place != loaded.assetPlaces.end() && isStale(*asset, file))
            all.push_back(
                {Severity::Warning, place->second,
                 Text::tr("the sheet %1 has changed since it was read; open the scene in the editor and save it")
                     .arg(asset->source)});
    std::ranges::stable_sort(all, {},
                             [](const Diagnostic& each) { return std::pair(each.place.line, each.place.column); });
    return all;
}

} // namespace standee
