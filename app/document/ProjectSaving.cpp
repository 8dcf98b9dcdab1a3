#include "app/document/ProjectSaving.h"

#include "app/files/SafeSave.h"
#include "core/base/Files.h"

namespace standee {
namespace fs = std::filesystem;
namespace {

bool isOnDisk(const fs::path& file) {
    std::error_code unknown;
    return fs::exists(file, unknown);
}

/// The file's path from the folder, or an empty one if it lies outside. Links are resolved, as in a prefab's key.
fs::path pathWithin(const fs::path& folder, const fs::path& file) {
    std::error_code unknown;
    const fs::path relative = fs::relative(file, folder, unknown);
    return relative.empty() || *relative.begin() == ".." ? fs::path() : relative;
}

bool liesWithin(const fs::path& folder, const fs::path& file) {
    return !pathWithin(folder, file).empty();
}

Status makeFolderFor(const fs::path& file) {
    std::error_code error;
    fs::create_directories(file.parent_path(), error);
    return error ? Status(Text::tr("%1 cannot be written: %2").arg(utf8Of(file)).arg(error.message())) : Done{};
}

std::vector<Level*> levelsToSave(const OpenProject& project, const Level& shown, SaveScope scope) {
    // Another level's file may still use an asset or a layer that the project is about to lose.
    const bool takesAll = scope == SaveScope::All || !project.shared.includes(project.savedShared);
    std::vector<Level*> levels;
    for (const auto& level : project.levels) {
        const bool isNeeded = takesAll || level->isTiedToProject || level->file != level->savedFile;
        if (level.get() == &shown || (isNeeded && project.isUnsaved(*level)))
            levels.push_back(level.get());
    }
    return levels;
}

bool needsProjectFile(const OpenProject& project) {
    return !project.isLoneScene() && (project.isProjectFileModified() || !isOnDisk(project.file));
}

Status writeProjectFile(OpenProject& project, const std::vector<fs::path>& levels, const SharedPart& shared) {
    Status written = saveFile(project.file, project.textWith(levels, shared));
    if (written) {
        project.savedLevels = levels;
        project.savedShared = shared;
        project.stamp = FileStamp::of(project.file);
    }
    return written;
}

Status writeLevel(const OpenProject& project, Level& level, const OnProgress& onProgress) {
    if (!project.isLoneScene()) {
        if (level.file != level.savedFile && isOnDisk(level.file))
            return Text::tr("%1 already exists. Rename the level, and save again.").arg(utf8Of(level.file));
        if (Status made = makeFolderFor(level.file); !made)
            return made;
    }
    Status written = saveScene(level.scene->authored(), project.folder, level.file, onProgress);
    if (written) {
        level.savedFile = level.file;
        level.stamp = FileStamp::of(level.file);
        level.isTiedToProject = false;
        level.history.setClean();
    }
    return written;
}

void bringAllUpToDate(OpenProject& project) {
    Header shared;
    shared.assets = project.shared.assets;
    project.prefabs.followMoves(shared, project.folder);
    project.shared.assets = shared.assets;
    for (const auto& level : project.levels)
        if (level->scene)
            project.bringUpToDate(*level);
}

/// Makes a prefab name the project, and use the project's assets and layers where it has the same ones of its own.
void joinPrefab(Transaction& transaction, const fs::path& prefabFolder, const OpenProject& project) {
    const Header own = transaction.scene().header();
    const SharedPart shared = project.sharedFor(prefabFolder);
    const auto isShared = [&shared](const Layer& layer) {
        const auto found = std::ranges::find(shared.layers, layer.name, &Layer::name);
        return found != shared.layers.end() && found->id == layer.id;
    };
    // One whose layers differ keeps them, and goes on being matched by name.
    const std::set<LayerId> used = namedByNodes(transaction.scene()).layers;
    if (!std::ranges::all_of(own.layers, [&](const Layer& each) { return !used.contains(each.id) || isShared(each); }))
        return;
    setSharedPart(transaction, shared);
    transaction.updateHeader([&](Header& header) { header.project = writtenPath(prefabFolder, project.file); });
}

} // namespace

std::vector<OpenFile> filesToSave(const OpenProject& project, const Level& shown, SaveScope scope) {
    const std::vector<Level*> levels = levelsToSave(project, shown, scope);
    std::vector<OpenFile> files = project.files();
    std::erase_if(files, [&levels](const OpenFile& file) {
        return file.kind == OpenFile::Scene ? std::ranges::count(levels, file.path, &Level::savedFile) == 0
                                            : !file.isModified;
    });
    return files;
}

Status saveFiles(OpenProject& project, Level& shown, SaveScope scope, const OnProgress& onProgress) {
    const std::vector<Level*> levels = levelsToSave(project, shown, scope);
    const bool writesProject = needsProjectFile(project);
    // First the project gains what is new and keeps what is old, so that both versions of every other file open.
    if (const SharedPart both = unionOf(project.shared, project.savedShared);
        writesProject && (both != project.savedShared || !isOnDisk(project.file)))
        if (Status written = writeProjectFile(project, project.savedLevels, both); !written)
            return written;
    for (const std::string& key : project.prefabsInUse()) {
        if (!project.prefabs.entries().at(key).isModified())
            continue;
        Status written = makeFolderFor(pathFromUtf8(key));
        if (written)
            written = saveFile(pathFromUtf8(key), project.prefabs.entries().at(key).text);
        if (!written)
            return written;
        project.prefabs.markSaved(key);
    }
    for (Level* level : levels) {
        const fs::path before = level->savedFile;
        if (Status written = writeLevel(project, *level, onProgress); !written)
            return written;
        if (project.isLoneScene() || before.empty() || before == level->file)
            continue;
        // A renamed level's old file goes only once the new one is written and the project names it.
        std::vector<fs::path> named = project.savedLevels;
        std::ranges::replace(named, before, level->file);
        if (Status written = writeProjectFile(project, named, project.savedShared); !written)
            return written;
        std::error_code ignored;
        fs::remove(before, ignored);
    }
    if (project.isProjectFileModified())
        return writeProjectFile(project, project.listedFiles(), project.shared);
    return Done{};
}

void moveLoneScene(OpenProject& project, const fs::path& file) {
    Level& level = *project.levels.front();
    const fs::path from = level.file.empty() ? project.folder : folderOf(level.file);
    level.file = file;
    if (from == folderOf(file))
        return;
    for (const std::string& key : project.prefabsInUse()) {
        const OpenPrefabs::Entry& entry = project.prefabs.entries().at(key);
        const fs::path prefab = pathFromUtf8(key);
        const bool isWithin = liesWithin(from, prefab);
        // Only a copy of a sample has a stamp while it is untitled.
        const bool belongs = entry.savedText.empty() || (project.isUntitled && level.stamp.exists() && isWithin);
        if (!entry.isModified() || !belongs)
            continue;
        const fs::path relative = isWithin ? pathWithin(from, prefab) : "prefabs" / prefab.filename();
        project.prefabs.move(key, freeFileName(project, folderOf(file) / relative));
    }
    bringAllUpToDate(project);
}

Status moveProject(OpenProject& project, const fs::path& file) {
    const fs::path from = project.file.parent_path(), to = folderOf(file);
    const auto placeOf = [&](const fs::path& old) {
        return to / (liesWithin(from, old) ? pathWithin(from, old) : old.filename());
    };
    for (const Level* level : project.listed)
        if (!level->scene)
            return level->error;
    for (const Level* level : project.levelsInUse())
        if (isOnDisk(placeOf(level->file)))
            return Text::tr("%1 already exists. Choose another folder for the project.")
                .arg(utf8Of(placeOf(level->file)));
    std::set<std::string> ofProject = project.prefabsInUse();
    std::erase_if(ofProject, [&project](const std::string& key) { return !project.prefabOfProject(key); });
    project.file = to / file.filename();
    project.savedLevels.clear();
    project.savedShared = {};
    project.stamp = FileStamp::of(project.file);
    // Its steps hold the levels' old places.
    project.history.clear();
    for (const auto& level : project.levels) {
        level->file = placeOf(level->file);
        level->savedFile.clear();
        level->stamp = {};
    }
    for (const std::string& key : project.prefabsInUse()) {
        if (!project.prefabs.entries().at(key).version->scene)
            continue;
        const bool namesProject = ofProject.contains(key);
        if (!namesProject && !liesWithin(from, pathFromUtf8(key)))
            continue;
        if (namesProject)
            project.prefabs.put(key, editedPrefab(project.prefabs.entries().at(key).version, [&](Transaction& edit) {
                                    edit.updateHeader([&](Header& header) {
                                        header.project = writtenPath(pathFromUtf8(key).parent_path(), project.file);
                                    });
                                }));
        project.prefabs.move(key, freeFileName(project, placeOf(pathFromUtf8(key))));
    }
    bringAllUpToDate(project);
    return Done{};
}

void makeProjectOf(OpenProject& project) {
    Level& level = *project.levels.front();
    level.file = level.savedFile = folderOf(level.file) / level.file.filename();
    project.file = freeFileName(project, fs::path(level.file).replace_extension(projectExtension));
    project.listed = {&level};
    editWithoutUndo(level.scene->authored(), [](Transaction& transaction) {
        transaction.updateHeader([](Header& header) {
            for (Shared<Asset>& asset : header.assets)
                if (!asset->label)
                    asset.edit().inProject = true;
            for (ClassDefinition& definition : header.classes)
                definition.inProject = true;
        });
    });
    level.history.resetClean();
    project.shared = sharedPartOf(level.scene->authored().header());
    // A prefab from outside the folder may serve other games, so it is left as it is.
    for (const std::string& key : project.prefabsInUse())
        if (liesWithin(project.file.parent_path(), pathFromUtf8(key)))
            project.prefabs.put(key, editedPrefab(project.prefabs.entries().at(key).version, [&](Transaction& edit) {
                                    if (edit.scene().header().project.empty())
                                        joinPrefab(edit, pathFromUtf8(key).parent_path(), project);
                                }));
    bringAllUpToDate(project);
}

fs::path freeFileName(const OpenProject& project, const fs::path& wanted) {
    const auto isTaken = [&project](const fs::path& file) {
        return isOnDisk(file) || project.prefabs.entries().contains(utf8Of(file)) ||
               std::ranges::any_of(project.levels,
                                   [&file](const auto& level) { return level->file.filename() == file.filename(); });
    };
    fs::path file = wanted;
    for (int number = 2; isTaken(file); ++number)
        file.replace_filename(
            pathFromUtf8(utf8Of(wanted.stem()) + '-' + std::to_string(number) + utf8Of(wanted.extension())));
    return file;
}

} // namespace standee
