#include "core/base/Files.h"
#include "core/base/RealPath.h"
#include "core/format/Json.h"
#include "core/format/ProjectFile.h"
#include "render/runtimes/cpp/World.h"

#include <algorithm>

namespace standee::runtime {

struct Levels {
    struct Level {
        std::string name;
        std::filesystem::path file;
    };

    /// There is at least one.
    std::vector<Level> all;
    /// Empty unless the levels are a project file's.
    std::filesystem::path projectFile;
    std::shared_ptr<GameFiles> files;
    /// What the list was read from.
    std::filesystem::path source;
};

namespace {

/// The bundle of a lone scene has this file, and no list of levels.
constexpr const char* loneSceneFile = "scene.standee";

Levels levelsOfScene(const GameFiles& files, const std::filesystem::path& file) {
    if (!files.exists(file))
        throwErrors(readSceneFile(file).diagnostics, file);
    return {.all = {{levelName(file), file}}};
}

Levels levelsOfProject(const std::filesystem::path& file) {
    const LoadedProject loaded = readProjectFile(file);
    throwErrors(loaded.diagnostics, file);
    Levels levels{.projectFile = file};
    if (loaded.project)
        for (const std::string& path : loaded.project->levels)
            levels.all.push_back({levelName(pathFromUtf8(path)), resolvePath(baseFolderOf(file), path)});
    if (levels.all.empty())
        refuseFile(file, Text::tr("the project has no levels"));
    return levels;
}

Levels levelsOfBundle(const GameFiles& files, const std::filesystem::path& folder) {
    const std::filesystem::path index = folder / "levels.json";
    if (!files.exists(index))
        return levelsOfScene(files, folder / loneSceneFile);
    const auto text = readTextFile(index);
    if (!text)
        refuseFile(index, text.error());
    const JsonDocument json(*text);
    if (const std::optional<OffsetDiagnostic>& error = json.error())
        throwErrors(locate(*text, {*error}), index);
    const Text wanted = Text::tr("\"levels\" must be a list of one or more names, none with a \"/\"");
    const Json* names = json.root().find("levels");
    if (!names || !names->is(JsonType::Array) || names->size == 0)
        refuseFile(index, wanted);
    Levels levels;
    for (const Json& each : *names) {
        const std::string name(each.text);
        if (!each.is(JsonType::String) || name.empty() || name.find('/') != std::string::npos)
            refuseFile(index, wanted);
        levels.all.push_back({name, folder / pathFromUtf8(name + ".standee")});
    }
    return levels;
}

Levels levelsAt(const std::shared_ptr<GameFiles>& files, const std::filesystem::path& path) {
    const FileSource served = files->serve();
    Levels levels = files->isFolder(path) ? levelsOfBundle(*files, path)
                    : isProjectFile(path) ? levelsOfProject(path)
                                          : levelsOfScene(*files, path);
    levels.files = files;
    levels.source = path;
    return levels;
}

std::shared_ptr<World> loadWorld(const Levels& levels, const std::filesystem::path& file) {
    levels.files->forgetReplaced();
    WatchedFiles watched;
    LoadedLevel level = readLevel({levels.files, file, levels.projectFile}, watched);
    const std::filesystem::path& project = levels.projectFile;
    LevelSource source{levels.files, absolutePath(file), project.empty() ? project : absolutePath(project)};
    return std::make_shared<World>(std::move(level), std::move(source), std::move(watched));
}

std::shared_ptr<World> loadFirstLevel(const std::shared_ptr<GameFiles>& files, const std::filesystem::path& path) {
    // A game may keep a levels.json of its own beside a lone scene, so that scene comes first.
    const bool isLone = files->isFolder(path) && files->exists(path / loneSceneFile);
    const Levels levels = levelsAt(files, isLone ? path / loneSceneFile : path);
    return loadWorld(levels, levels.all.front().file);
}

} // namespace

Project::Project(const std::filesystem::path& path)
    : m_levels(std::make_shared<Levels>(levelsAt(std::make_shared<GameFiles>(), absolutePath(path)))) {}

Project::Project(const std::filesystem::path& path, Scene::FileReader read) {
    const auto files = std::make_shared<GameFiles>(std::move(read), path);
    m_levels = std::make_shared<Levels>(levelsAt(files, GameFiles::locate(path)));
}

Scene::Scene(const std::filesystem::path& path) : m_world(loadFirstLevel(std::make_shared<GameFiles>(), path)) {}

Scene::Scene(const std::filesystem::path& path, FileReader read) {
    const auto files = std::make_shared<GameFiles>(std::move(read), path);
    m_world = loadFirstLevel(files, GameFiles::locate(path));
}

std::vector<std::string> Project::levels() const {
    std::vector<std::string> names;
    std::ranges::transform(m_levels->all, std::back_inserter(names), &Levels::Level::name);
    return names;
}

Scene Project::loadLevel(std::string_view name) const {
    // The level may have been added while the game runs.
    const bool isListed = std::ranges::count(m_levels->all, name, &Levels::Level::name) > 0;
    const Levels current = isListed ? *m_levels : levelsAt(m_levels->files, m_levels->source);
    const auto level = std::ranges::find(current.all, name, &Levels::Level::name);
    if (level == current.all.end()) {
        std::string known;
        for (const Levels::Level& each : current.all)
            known.append(known.empty() ? "\"" : ", \"").append(each.name).append("\"");
        fail(Text::tr("there is no level \"%1\"; the levels are %2").arg(name).arg(known));
    }
    return Scene(loadWorld(current, level->file));
}

} // namespace standee::runtime
