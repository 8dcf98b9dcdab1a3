#include "app/cli/Commands.h"
#include "app/files/SafeSave.h"
#include "core/base/Files.h"
#include "core/edit/Starters.h"
#include "core/scene/AssetPaths.h"

namespace standee {
namespace {

Exit save(const Scene& scene, const QString& loadedFrom, const QString& file) {
    const Status saved = saveScene(scene, folderOf(toPath(loadedFrom)), toPath(file));
    return saved ? Exit::Done : fail(saved.error());
}

Exit runNew(const QCommandLineParser& parser) {
    const QString file = parser.positionalArguments().front();
    if (isProjectFile(toPath(file)))
        return usageError(
            Text::tr("new writes a scene, which the editor can then make a project of; %1 is a project's name")
                .arg(toText(file)));
    if (std::error_code error; std::filesystem::exists(std::filesystem::symlink_status(toPath(file), error)))
        return fail(Text::tr("%1 already exists").arg(toText(file)));
    return save(starterScene(parser.isSet("top-down") ? Starter::TopDown : Starter::Standing), file, file);
}

Status saveProject(Project project, const std::filesystem::path& loadedFrom, const std::filesystem::path& file) {
    const std::filesystem::path from = folderOf(loadedFrom), to = folderOf(file);
    for (std::string& level : project.levels)
        level = writtenPath(to, resolvePath(from, level));
    for (Shared<Asset>& asset : project.assets)
        asset = rebased(*asset, from, to);
    return saveFile(file, projectText(project));
}

/// With -o it writes the project's file alone.
Exit formatProject(const QCommandLineParser& parser, const std::filesystem::path& file) {
    const ProjectLevels read = readProjectLevels(file);
    FileDiagnostics diagnostics;
    addDiagnostics(diagnostics, file, read.diagnostics);
    for (const LoadedLevel& level : read.levels)
        addDiagnostics(diagnostics, level.file, level.loaded.diagnostics);
    const std::optional<Project>& project = read.loaded.project;
    if (!printDiagnostics(diagnostics) || !project)
        return Exit::Failure;
    const bool isCopy = parser.isSet("output");
    Status saved = saveProject(*project, file, isCopy ? toPath(parser.value("output")) : file);
    for (const LoadedLevel& level : read.levels)
        if (const std::optional<Scene>& scene = level.loaded.scene; saved && scene && !isCopy)
            saved = saveScene(*scene, folderOf(level.file), level.file);
    return saved ? Exit::Done : fail(saved.error());
}

Exit runFormat(const QCommandLineParser& parser) {
    const QString file = parser.positionalArguments().front();
    if (isProjectFile(toPath(file)))
        return formatProject(parser, toPath(file));
    const auto scene = openScene(file);
    return scene ? save(*scene, file, parser.isSet("output") ? parser.value("output") : file) : Exit::Failure;
}

Exit runValidate(const QCommandLineParser& parser) {
    const FileDiagnostics diagnostics =
        checkGame(toPath(parser.positionalArguments().front()), Severity::Error).diagnostics;
    for (const FileDiagnostic& each : diagnostics)
        printResult(toQt(each.line()).toStdString());
    return hasErrors(diagnostics) ? Exit::Failure : Exit::Done;
}

} // namespace

Command newCommand() {
    return {"new",
            Tr::tr("Writes the starter scene. It refuses to overwrite a file."),
            {"SCENE"},
            {{"top-down", Tr::tr("Writes the starter for a top-down 2D game.")}},
            runNew};
}

Command formatCommand() {
    return {"format",
            Tr::tr("Loads a scene and saves it in the standard layout."),
            {"SCENE|PROJECT"},
            {{{"o", "output"}, Tr::tr("Saves here, with the paths kept working."), "OUT"}},
            runFormat};
}

Command validateCommand() {
    return {"validate",
            Tr::tr("Lists a scene's errors and warnings as file:line:column."),
            {"SCENE|PROJECT"},
            {},
            runValidate};
}

} // namespace standee
