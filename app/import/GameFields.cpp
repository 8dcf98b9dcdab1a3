#include "app/import/GameFields.h"

#include "app/files/SafeSave.h"
#include "core/base/Files.h"
#include "core/base/RealPath.h"
#include "core/classes/FieldCheck.h"

#include <algorithm>
#include <set>

namespace standee {
namespace fs = std::filesystem;
namespace {

/// The levels of a project by name. Those that are not open yet are read when they are first asked for.
class LevelsByName {
public:
    /// `projectFile` is empty for a lone scene.
    LevelsByName(const std::vector<SceneInFile>& open, const fs::path& projectFile)
        : m_isLoneScene(projectFile.empty()) {
        if (m_isLoneScene)
            return;
        const Project project = readProjectFile(projectFile).project.value_or(Project());
        for (const std::string& written : project.levels)
            m_files.emplace(levelName(pathFromUtf8(written)), levelFile(projectFile, written));
        for (const SceneInFile& level : open)
            if (const auto listed = m_files.find(levelName(level.file)); listed != m_files.end())
                if (std::error_code ignored; fs::equivalent(listed->second, level.file, ignored))
                    m_scenes.emplace(listed->first, level.scene);
    }

    Result<const SceneTree*> find(const std::string& name) {
        const auto file = m_files.find(name);
        if (file == m_files.end())
            return noSuchLevel(name, m_isLoneScene);
        if (!m_scenes.contains(name))
            m_scenes[name] = checkScene(readSceneFile(file->second), folderOf(file->second), Severity::Warning).scene;
        if (const std::shared_ptr<const PreparedScene>& scene = m_scenes.at(name))
            return static_cast<const SceneTree*>(&scene->baked());
        return Text::tr("it points into the level \"%1\", which cannot be read").arg(name);
    }

private:
    bool m_isLoneScene;
    std::map<std::string, fs::path> m_files;
    std::map<std::string, std::shared_ptr<const PreparedScene>> m_scenes;
};

void addLocatedFaults(CheckedGame& game, const fs::path& file, const FieldFaults& faults, Severity severity) {
    if (faults.empty())
        return;
    const auto text = readTextFile(file);
    addDiagnostics(game.diagnostics, file, locateFaults(text ? *text : "", faults, severity));
}

} // namespace

void addFieldFaults(CheckedGame& game, const fs::path& file, Severity severity) {
    if (game.levels.empty())
        return;
    const std::string& named = game.levels.front().scene->authored().header().project;
    const fs::path projectFile = game.isProject ? file : named.empty() ? "" : resolvePath(baseFolderOf(file), named);
    LevelsByName levels(game.levels, projectFile);
    FieldFaults ofProject;
    std::set<std::string> said;
    for (const SceneInFile& level : game.levels) {
        const BakedScene& scene = level.scene->baked();
        FieldFaults own;
        for (FieldFault& fault : checkFields(scene, [&levels](const std::string& name) { return levels.find(name); })) {
            if (fault.subject != FieldFault::Subject::Class || !scene.header().classNamed(fault.className)->inProject)
                own.push_back(std::move(fault));
            else if (said.insert(fault.cause.str()).second)
                ofProject.push_back(std::move(fault));
        }
        addLocatedFaults(game, level.file, own, severity);
    }
    addLocatedFaults(game, projectFile, ofProject, severity);
}

} // namespace standee
