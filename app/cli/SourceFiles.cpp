#include "app/cli/SourceFiles.h"

#include "app/codecs/Models.h"
#include "app/files/SafeSave.h"
#include "core/base/Files.h"
#include "core/format/SceneReader.h"
#include "core/prefab/PrefabFiles.h"
#include "core/scene/PrefabFile.h"

namespace standee {
namespace {

void addFilesNamedBy(std::set<std::filesystem::path>& files, const Header& header,
                     const std::filesystem::path& folder) {
    if (!header.project.empty())
        files.insert(resolvePath(folder, header.project));
    for (const Shared<Asset>& shared : header.assets)
        for (Asset asset = *shared; const std::string* path : asset.filePaths()) {
            const std::filesystem::path file = resolvePath(folder, *path);
            if (files.insert(file).second && asset.type == AssetType::Model)
                if (const Result<ConvertedModel> model = convertModel(file))
                    files.insert(model->files.begin(), model->files.end());
        }
    files.merge(prefabSources(header));
    for (const auto& prefab : header.prefabs)
        if (const std::optional<Scene>& scene = prefab.second->scene) {
            Header own = scene->header();
            own.prefabs.clear();
            addFilesNamedBy(files, own, fileOfPrefabKey(prefab.first).parent_path());
        }
}

} // namespace

std::set<std::filesystem::path> sourceFilesOf(const std::filesystem::path& file, const CheckedGame& game) {
    std::set<std::filesystem::path> files{file};
    if (game.isProject) {
        if (const std::optional<Project> project = readProjectFile(file).project)
            for (const std::string& level : project->levels)
                files.insert(resolvePath(folderOf(file), level));
    } else if (game.levels.empty()) {
        addFilesNamedBy(files, readSceneFile(file).header, folderOf(file));
    }
    for (const SceneInFile& level : game.levels)
        addFilesNamedBy(files, level.scene->authored().header(), level.scene->folder());
    return files;
}

} // namespace standee
