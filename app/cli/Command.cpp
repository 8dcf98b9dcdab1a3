#include "app/cli/Command.h"

#include "app/files/SafeSave.h"
#include "app/import/Importer.h"
#include "core/format/ProjectFile.h"

#include <iostream>

namespace standee {
namespace {

bool printInFile(const Diagnostics& diagnostics, const QString& file) {
    for (const Diagnostic& diagnostic : diagnostics)
        printMessage(toQt(diagnostic.inFile(file.toStdString())));
    return !hasErrors(diagnostics);
}

/// Says so when the file is a project, which the subcommand cannot take.
bool refuseProject(const QString& file) {
    if (!isProjectFile(toPath(file)))
        return false;
    QStringList levels;
    if (const LoadedProject loaded = readProjectFile(toPath(file)); loaded.project)
        for (const std::string& level : loaded.project->levels)
            levels.append(toQt(levelFile(toPath(file), level)));
    const Text cause = levels.empty() ? Text::tr("%1 is a project, and this subcommand needs a level")
                                      : Text::tr("%1 is a project, and this subcommand needs one of its levels: %2");
    fail(cause.arg(toText(file)).arg(toText(levels.join(", "))));
    return true;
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

bool printDiagnostics(const FileDiagnostics& diagnostics) {
    for (const FileDiagnostic& each : diagnostics)
        printMessage(toQt(each.line()));
    return !hasErrors(diagnostics);
}

std::optional<Scene> openScene(const QString& file) {
    if (refuseProject(file))
        return std::nullopt;
    LoadedScene loaded = readSceneFile(toPath(file));
    printInFile(loaded.diagnostics, file);
    return std::move(loaded.scene);
}

std::unique_ptr<PreparedScene> openSceneWithAssets(const QString& file, Severity unreadableAsset) {
    if (refuseProject(file))
        return nullptr;
    LoadedScene loaded = readSceneFile(toPath(file));
    if (!loaded.scene) {
        printInFile(loaded.diagnostics, file);
        return nullptr;
    }
    CheckedScene checked = checkScene(std::move(loaded), folderOf(toPath(file)), unreadableAsset);
    return printInFile(checked.diagnostics, file) ? std::move(checked.scene) : nullptr;
}

} // namespace standee
