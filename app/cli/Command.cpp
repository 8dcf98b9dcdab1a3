#include "app/cli/Command.h"

#include "app/files/SafeSave.h"
#include "app/import/Importer.h"

#include <iostream>

namespace standee {
namespace {

bool printDiagnostics(const Diagnostics& diagnostics, const QString& file) {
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
    return Exit::Failure;
}

Exit usageError(const Text& cause) {
    fail(cause);
    return Exit::UsageError;
}

std::optional<Scene> openScene(const QString& file) {
    LoadedScene loaded = readSceneFile(toPath(file));
    printDiagnostics(loaded.diagnostics, file);
    return std::move(loaded.scene);
}

std::optional<SceneWithAssets> openSceneWithAssets(const QString& file, Severity unreadableAsset) {
    LoadedScene loaded = readSceneFile(toPath(file));
    AssetLibrary assets(hostLoader());
    if (!loaded.scene) {
        printDiagnostics(loaded.diagnostics, file);
        return std::nullopt;
    }
    if (!printDiagnostics(checkAssets(loaded, folderOf(toPath(file)), assets, unreadableAsset), file))
        return std::nullopt;
    return SceneWithAssets{std::move(*loaded.scene), std::move(assets)};
}

} // namespace standee
