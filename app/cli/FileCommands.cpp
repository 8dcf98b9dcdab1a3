#include "app/cli/Commands.h"
#include "app/files/SafeSave.h"
#include "app/files/StagedFiles.h"
#include "app/import/MapFiles.h"
#include "core/base/Files.h"
#include "core/edit/Starters.h"
#include "core/format/SceneWriter.h"
#include "core/scene/AssetPaths.h"

namespace standee {
namespace {

Exit save(const Scene& scene, const QString& loadedFrom, const QString& file) {
    const Status saved = saveScene(scene, folderOf(toPath(loadedFrom)), toPath(file));
    return saved ? Exit::Done : fail(saved.error());
}

Status refuseExisting(const std::filesystem::path& file) {
    if (std::error_code error; std::filesystem::exists(std::filesystem::symlink_status(file, error)))
        return Text::tr("%1 already exists").arg(utf8Of(file));
    return Done{};
}

/// Writes the project and its levels beside it, or else none of them.
Status saveMapAsProject(ConvertedMap& map, const std::filesystem::path& file) {
    const Project project = joinInProject(map, utf8Of(file.filename()));
    StagedFiles files(folderOf(file));
    for (ConvertedMap::Level& level : map.levels) {
        const std::filesystem::path place = folderOf(file) / pathFromUtf8(level.name + ".standee");
        Status added = refuseExisting(place);
        if (added)
            added = files.add(place, sceneText(Scene(std::move(level.header), std::move(level.nodes))));
        if (!added)
            return added;
    }
    const Status added = files.add(folderOf(file) / file.filename(), projectText(project));
    return added ? files.commit() : added;
}

Exit newFromMap(const QCommandLineParser& parser, const std::filesystem::path& file) {
    const MapLink link{toPath(parser.value("from")), parser.value("level").toStdString(), parser.isSet("stand")};
    const bool isProject = isProjectFile(file);
    Result<ConvertedMap> map =
        convertMap({link, isProject && link.level.empty(), parser.isSet("link")}, folderOf(file));
    if (!map)
        return fail(map.error());
    for (const Text& item : map->notKept)
        printMessage(toQt(Diagnostic{Severity::Warning, {}, notKeptSentence(item)}.inFile(utf8Of(link.file))));
    ConvertedMap::Level& first = map->levels.front();
    const Status saved = isProject
                             ? saveMapAsProject(*map, file)
                             : saveScene(Scene(std::move(first.header), std::move(first.nodes)), folderOf(file), file);
    return saved ? Exit::Done : fail(saved.error());
}

Exit runNew(const QCommandLineParser& parser) {
    const QString file = parser.positionalArguments().front();
    const bool isFromMap = parser.isSet("from");
    for (const char* option : {"level", "stand", "link"})
        if (parser.isSet(option) && !isFromMap)
            return usageError(Text::tr("--%1 needs --from MAP").arg(option));
    if (parser.isSet("stand") && parser.isSet("top-down"))
        return usageError(Text::tr("%1 and %2 exclude each other").arg("--stand").arg("--top-down"));
    if (isProjectFile(toPath(file)) && !isFromMap)
        return usageError(
            Text::tr("new writes a scene, which the editor can then make a project of; %1 is a project's name")
                .arg(toText(file)));
    if (const Status isFree = refuseExisting(toPath(file)); !isFree)
        return fail(isFree.error());
    if (isFromMap)
        return newFromMap(parser, toPath(file));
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
    const std::filesystem::path output = toPath(parser.value("output"));
    if (std::error_code error;
        std::filesystem::is_regular_file(output, error) && (isMapFile(output) || isTilesetFile(output)))
        return fail(Text::tr("%1 is another editor's file, which Standee does not overwrite").arg(utf8Of(output)));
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
    return {
        "new",
        Tr::tr("Writes the starter scene, or the scene of a map. It refuses to overwrite a file."),
        {"SCENE"},
        {{"top-down", Tr::tr("Writes the starter for a top-down 2D game.")},
         {"from", Tr::tr("Converts a Tiled map or an LDtk level. If SCENE is a .standee-project, it gets every level."),
          "MAP"},
         {"level", Tr::tr("The level of an LDtk project. The default is the first."), "NAME"},
         {"stand", Tr::tr("Stands the map up in 2.5D: tile layers lie on the ground, and objects stand on it.")},
         {"link", Tr::tr("Keeps the map linked, as a prefab that follows its file.")}},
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
