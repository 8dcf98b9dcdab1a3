#include "app/document/ProjectOpening.h"

#include "app/files/SafeSave.h"
#include "core/base/Files.h"
#include "core/classes/ClassEdits.h"
#include "core/format/LevelCheck.h"
#include "core/format/SceneWriter.h"
#include "core/scene/AssetPaths.h"

namespace standee {
namespace fs = std::filesystem;
namespace {

Text firstErrorIn(const fs::path& file, const Diagnostics& diagnostics) {
    const auto error = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    return error == diagnostics.end() ? Text::tr("%1 cannot be read").arg(utf8Of(file))
                                      : error->inFile(utf8Of(file.filename()));
}

fs::path wholePath(const fs::path& file) {
    return fs::absolute(file).lexically_normal();
}

SharedPart sharedPartIn(const Project& content, const OpenProject& project) {
    Header header;
    joinProject(header, content, project.file.parent_path(), project.folder);
    return sharedPartOf(header);
}

std::vector<fs::path> levelFilesIn(const Project& content, const OpenProject& project) {
    std::vector<fs::path> files;
    files.reserve(content.levels.size());
    for (const std::string& path : content.levels)
        files.push_back(resolvePath(project.file.parent_path(), path));
    return files;
}

std::unique_ptr<OpenProject> projectWithoutLevels(const fs::path& file, const Project& content) {
    auto project = std::make_unique<OpenProject>();
    project->file = wholePath(file);
    project->folder = project->file.parent_path();
    project->stamp = FileStamp::of(file);
    project->unknownKeys = content.unknownKeys;
    project->shared = project->savedShared = sharedPartIn(content, *project);
    project->savedLevels = levelFilesIn(content, *project);
    return project;
}

Result<std::unique_ptr<OpenProject>> readProjectWithoutLevels(const fs::path& file) {
    const LoadedProject loaded = readProjectFile(file);
    if (!loaded.project)
        return firstErrorIn(file, loaded.diagnostics);
    return projectWithoutLevels(file, *loaded.project);
}

/// Lists these levels, and reads those that are not in memory yet.
void listLevels(OpenProject& project, const std::vector<fs::path>& files) {
    for (const fs::path& file : files) {
        Level* level = project.levelAt(file);
        if (!level) {
            level = project.levels.emplace_back(std::make_unique<Level>()).get();
            level->file = level->savedFile = file;
            if (const Status read = readLevel(project, *level); !read)
                level->error = read.error();
        }
        project.listed.push_back(level);
    }
}

Level& addSavedLevel(OpenProject& project, Scene scene, const fs::path& folder, const fs::path& file,
                     const FileStamp& stamp) {
    Level& level = project.addLevel(std::move(scene), folder, file);
    level.savedFile = file;
    level.stamp = stamp;
    return level;
}

/// Gives a scene that was read from text the layers and assets of the project that it names.
void joinNamedProject(Scene& scene, const fs::path& sceneFolder, const OpenProject& project) {
    if (scene.header().project.empty())
        return;
    editWithoutUndo(scene, [&](Transaction& transaction) {
        const fs::path file = resolvePath(sceneFolder, scene.header().project);
        if (project.isNamedBy(scene.header(), sceneFolder)) {
            setSharedPart(transaction, project.sharedFor(sceneFolder));
        } else if (const std::optional<Project> other = readProjectFile(file).project) {
            const Project& content = *other;
            transaction.updateHeader(
                [&](Header& header) { joinProject(header, content, file.parent_path(), sceneFolder); });
        }
    });
    scene.takeChanges();
}

Result<Scene> recoveredScene(const UnsavedFile& unsaved, const OpenProject& project) {
    LoadedScene loaded = readScene(unsaved.text);
    if (!loaded.scene)
        return firstErrorIn(unsaved.file, loaded.diagnostics);
    joinNamedProject(*loaded.scene, unsaved.file.parent_path(), project);
    return std::move(*loaded.scene);
}

Level& addRecoveredLevel(OpenProject& project, Scene scene, const fs::path& folder, const UnsavedFile& unsaved) {
    Level& level = project.addLevel(std::move(scene), folder, unsaved.file);
    level.savedFile = unsaved.savedFile;
    level.stamp = unsaved.stamp;
    level.history.resetClean();
    level.hasTab = level.isTiedToProject = true;
    return level;
}

} // namespace

Result<OpenedFiles> openScene(Scene scene, const SceneOrigin& origin, const fs::path& readFrom) {
    std::unique_ptr<OpenProject> project;
    fs::path file = origin.file;
    if (scene.header().project.empty()) {
        project = std::make_unique<OpenProject>();
        project->folder = origin.folder;
    } else {
        auto read = readProjectWithoutLevels(resolvePath(origin.folder, scene.header().project));
        if (!read)
            return read.error();
        project = std::move(*read);
        file = wholePath(readFrom);
    }
    project->isUntitled = origin.file.empty();
    Level& level = addSavedLevel(*project, std::move(scene), origin.folder, file, origin.stamp);
    listLevels(*project, project->savedLevels);
    return OpenedFiles{std::move(project), &level};
}

Result<OpenedFiles> openProject(const fs::path& file, const fs::path& preferred) {
    auto read = readProjectWithoutLevels(file);
    if (!read)
        return read.error();
    OpenProject& project = **read;
    listLevels(project, project.savedLevels);
    const std::vector<Level*> readable = project.levelsInUse();
    if (readable.empty())
        return project.listed.empty() ? Text::tr("%1 lists no levels").arg(utf8Of(file.filename()))
                                      : project.listed.front()->error;
    Level* level = project.levelAt(preferred);
    return OpenedFiles{std::move(*read), level && level->scene ? level : readable.front()};
}

Result<OpenedFiles> openConvertedMap(ConvertedMap map, const fs::path& file) {
    const auto sceneOf = [](ConvertedMap::Level& level) {
        return Scene(std::move(level.header), std::move(level.nodes));
    };
    if (map.levels.size() == 1)
        return openScene(sceneOf(map.levels.front()), {.folder = file.parent_path()});
    const fs::path projectFile = fs::path(file).replace_extension(projectExtension);
    auto project = projectWithoutLevels(projectFile, joinInProject(map, utf8Of(projectFile.filename())));
    project->isUntitled = true;
    for (size_t index = 0; index < map.levels.size(); ++index)
        project->listed.push_back(
            &project->addLevel(sceneOf(map.levels[index]), project->folder, project->savedLevels[index]));
    Level* first = project->listed.front();
    return OpenedFiles{std::move(project), first};
}

Status readLevel(OpenProject& project, Level& level) {
    const fs::path file = level.savedFile;
    const FileStamp stamp = FileStamp::of(file);
    if (!level.scene)
        level.stamp = stamp;
    LoadedScene loaded = readSceneFile(file);
    if (!loaded.scene)
        return firstErrorIn(file, loaded.diagnostics);
    if (!project.isNamedBy(loaded.scene->header(), folderOf(file)))
        if (Text reason = whyNotALevel(loaded, file, utf8Of(file.filename()), project.file); !reason.empty())
            return reason;
    project.setScene(level, std::move(*loaded.scene), folderOf(file));
    level.stamp = stamp;
    level.error = {};
    // The file may use what the project's file still has, but an unsaved edit has removed.
    const Header& header = level.scene->authored().header();
    const NamedByNodes used = namedByNodes(level.scene->authored());
    SharedPart needed = sharedPartOf(header);
    std::erase_if(needed.assets, [&used](const Shared<Asset>& asset) { return !used.assets.contains(asset->id); });
    std::erase_if(needed.layers, [&used](const Layer& layer) { return !used.layers.contains(layer.id); });
    const std::set<std::string> classes = classesInUse(level.scene->authored());
    std::erase_if(needed.classes, [&classes](const ClassDefinition& each) { return !classes.contains(each.name); });
    project.shared = unionOf(project.shared, needed);
    return Done{};
}

UnsavedFiles unsavedFilesOf(const OpenProject& project, const Level& shown) {
    UnsavedFiles unsaved;
    if (!project.isLoneScene())
        unsaved.push_back({UnsavedFile::ProjectFile, project.file, project.file, project.stamp,
                           project.textWith(project.listedFiles(), project.shared)});
    for (const std::string& key : project.prefabsInUse())
        if (const OpenPrefabs::Entry& entry = project.prefabs.entries().at(key); entry.isModified())
            unsaved.push_back({UnsavedFile::Prefab, pathFromUtf8(key), pathFromUtf8(key), entry.stamp, entry.text});
    for (const auto& level : project.levels) {
        UnsavedFile file{UnsavedFile::OtherLevel, level->file, level->savedFile, level->stamp, {}};
        if (level.get() == &shown) {
            file.kind = UnsavedFile::ShownLevel;
            unsaved.push_back(file);
        } else if (project.isUnsaved(*level)) {
            const Scene& scene = level->scene->authored();
            writeScene(scene, rebased(scene.header(), project.folder, folderOf(level->file)),
                       [&file](std::string_view piece) { file.text += piece; });
            unsaved.push_back(std::move(file));
        }
    }
    return unsaved;
}

Result<OpenedFiles> openRecovered(Scene scene, const SceneOrigin& origin, const UnsavedFiles& unsaved) {
    auto project = std::make_unique<OpenProject>();
    project->folder = origin.folder;
    std::vector<fs::path> listed;
    UnsavedFile shown{UnsavedFile::ShownLevel, origin.file, origin.file, origin.stamp, {}};
    for (const UnsavedFile& each : unsaved) {
        if (each.kind == UnsavedFile::ShownLevel) {
            shown = each;
        } else if (each.kind == UnsavedFile::ProjectFile) {
            const LoadedProject loaded = readProject(each.text);
            if (!loaded.project)
                return firstErrorIn(each.file, loaded.diagnostics);
            auto onDisk = readProjectWithoutLevels(each.file);
            project = onDisk ? std::move(*onDisk) : projectWithoutLevels(each.file, {});
            project->stamp = each.stamp;
            project->shared = sharedPartIn(*loaded.project, *project);
            listed = levelFilesIn(*loaded.project, *project);
        } else if (Result<Scene> read = recoveredScene(each, *project); !read) {
            return read.error();
        } else if (each.kind == UnsavedFile::Prefab) {
            std::vector<Node> nodes;
            for (const Slot slot : read->documentOrder())
                nodes.push_back((*read)[slot]);
            project->prefabs.restore(utf8Of(each.file), makePrefabFile(read->header(), nodes), each.stamp);
        } else {
            addRecoveredLevel(*project, std::move(*read), folderOf(each.file), each);
        }
    }
    project->isUntitled = origin.file.empty();
    joinNamedProject(scene, origin.folder, *project);
    Level& level = addRecoveredLevel(*project, std::move(scene), origin.folder, shown);
    listLevels(*project, listed);
    return OpenedFiles{std::move(project), &level};
}

} // namespace standee
