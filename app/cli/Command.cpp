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

std::unique_ptr<PreparedScene> openSceneWithAssets(const QString& file, Severity unreadableAsset) {
    LoadedScene loaded = readSceneFile(toPath(file));
    if (!loaded.scene) {
        printDiagnostics(loaded.diagnostics, file);
        return nullptr;
    }
    CheckedScene checked = checkScene(std::move(loaded), folderOf(toPath(file)), unreadableAsset);
    return printDiagnostics(checked.diagnostics, file) ? std::move(checked.scene) : nullptr;
}

} // namespace standee
