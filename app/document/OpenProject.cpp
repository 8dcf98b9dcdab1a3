#include "app/document/OpenProject.h"

#include "app/document/DeferredModels.h"
#include "app/import/Importer.h"
#include "core/base/Files.h"
#include "core/scene/AssetPaths.h"

namespace standee {
namespace fs = std::filesystem;

bool OpenProject::isListed(const Level& level) const {
    return std::ranges::count(listed, &level) > 0;
}

Level* OpenProject::levelAt(const fs::path& levelFile) const {
    const auto found = std::ranges::find_if(levels, [&](const auto& level) { return level->file == levelFile; });
    return found == levels.end() ? nullptr : found->get();
}

std::vector<fs::path> OpenProject::listedFiles() const {
    std::vector<fs::path> paths(listed.size());
    std::ranges::transform(listed, paths.begin(), &Level::file);
    return paths;
}

std::vector<Level*> OpenProject::levelsInUse() const {
    std::vector<Level*> inUse = listed;
    for (const auto& level : levels)
        if (level->hasTab && !isListed(*level))
            inUse.push_back(level.get());
    std::erase_if(inUse, [](const Level* level) { return !level->scene; });
    return inUse;
}

std::set<std::string> OpenProject::prefabsInUse() const {
    std::set<std::string> keys;
    for (const auto& level : levels)
        if (level->scene && (level->hasTab || isListed(*level) || isUnsaved(*level)))
            prefabs.collectUsed(level->scene->authored().header(), folder, keys);
    return keys;
}

bool OpenProject::isNamedBy(const Header& header, const fs::path& sceneFolder) const {
    return !isLoneScene() && !header.project.empty() &&
           prefabKey(sceneFolder, header.project) == prefabKey(file.parent_path(), utf8Of(file.filename()));
}

const Scene* OpenProject::prefabOfProject(const std::string& key) const {
    const std::optional<Scene>& scene = prefabs.entries().at(key).version->scene;
    return scene && isNamedBy(scene->header(), pathFromUtf8(key).parent_path()) ? &*scene : nullptr;
}

SharedPart OpenProject::sharedFor(const fs::path& sceneFolder) const {
    SharedPart part = shared;
    for (Shared<Asset>& asset : part.assets)
        asset = rebased(*asset, folder, sceneFolder);
    return part;
}

bool OpenProject::isUnsaved(const Level& level) const {
    if (!level.needsWriting())
        return false;
    // A level that was added and removed again, without an edit of its own, leaves no file behind.
    return isListed(level) || level.hasTab || !level.savedFile.empty() || level.history.index() > 0;
}

bool OpenProject::isProjectFileModified() const {
    return !isLoneScene() && (shared != savedShared || listedFiles() != savedLevels);
}

bool OpenProject::isModified() const {
    return std::ranges::any_of(files(), &OpenFile::isModified);
}

std::vector<OpenFile> OpenProject::files() const {
    std::vector<OpenFile> open;
    if (!isLoneScene())
        open.push_back({OpenFile::ProjectFile, file, stamp, isProjectFileModified()});
    for (const std::string& key : prefabsInUse()) {
        const OpenPrefabs::Entry& entry = prefabs.entries().at(key);
        if (!entry.version->map)
            open.push_back({OpenFile::Prefab, pathFromUtf8(key), entry.stamp, entry.isModified()});
        for (const auto& source : entry.sources)
            open.push_back({OpenFile::Prefab, source.first, source.second});
    }
    for (const auto& level : levels)
        if (isListed(*level) || level->hasTab || isUnsaved(*level))
            open.push_back({OpenFile::Scene, level->savedFile.empty() ? level->file : level->savedFile, level->stamp,
                            isUnsaved(*level)});
    return open;
}

std::string OpenProject::textWith(const std::vector<fs::path>& levelFiles, const SharedPart& part) const {
    Project project;
    project.unknownKeys = unknownKeys;
    for (const fs::path& level : levelFiles)
        project.levels.push_back(writtenPath(file.parent_path(), level));
    Header header;
    header.layers = part.layers;
    header.assets = part.assets;
    header.classes = part.classes;
    return projectText(withSharedPartOf(project, header, file.parent_path(), folder));
}

Level& OpenProject::addLevel(Scene scene, const fs::path& sceneFolder, const fs::path& levelFile) {
    Level& level = *levels.emplace_back(std::make_unique<Level>());
    level.file = levelFile;
    setScene(level, std::move(scene), sceneFolder);
    return level;
}

void OpenProject::setScene(Level& level, Scene scene, const fs::path& sceneFolder) {
    level.history.clear();
    level.isTiedToProject = false;
    editWithoutUndo(scene, [&](Transaction& transaction) {
        transaction.updateHeader([&](Header& header) {
            if (sceneFolder != folder)
                header = rebased(header, sceneFolder, folder);
            prefabs.giveTo(header);
        });
    });
    scene.takeChanges();
    // A copy of another level's library shares the images that it has decoded.
    const auto other =
        std::ranges::find_if(levels, [&level](const auto& each) { return each->scene && each.get() != &level; });
    AssetLibrary library = other == levels.end() ? AssetLibrary(documentLoader()) : (*other)->scene->assets();
    level.scene.reset();
    level.scene = std::make_unique<PreparedScene>(std::move(scene), folder, std::move(library));
    prefabs.takeLoaded(level.scene->authored().header());
}

void OpenProject::bringUpToDate(Level& level) const {
    editWithoutUndo(level.scene->authored(), [&](Transaction& transaction) {
        if (!isLoneScene() && setSharedPart(transaction, shared)) {
            level.history.resetClean();
            level.isTiedToProject = true;
        }
        transaction.updateHeader([this](Header& header) {
            if (!isLoneScene())
                header.project = writtenPath(folder, file);
            prefabs.followMoves(header, folder);
            prefabs.giveTo(header);
        });
    });
}

} // namespace standee
