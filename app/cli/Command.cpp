#include "app/cli/Command.h"

#include "app/files/SafeSave.h"
#include "app/import/Importer.h"

#include <iostream>

namespace standee {
namespace {

bool report(const Diagnostics& diagnostics, const QString& file) {
    for (const Diagnostic& diagnostic : diagnostics)
        printMessage(toQt(diagnostic.inFile(file.toStdString())));
    return !hasErrors(diagnostics);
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
    if (!loaded.scene) {
        report(loaded.diagnostics, file);
        return std::nullopt;
    }
    if (!report(checkAssets(loaded, folderOf(toPath(file)), assets, unreadableAsset), file))
        return std::nullopt;
    return SceneWithAssets{std::move(*loaded.scene), std::move(assets)};
}

} // namespace standee
