#include "app/import/GameCheck.h"

#include "app/files/SafeSave.h"
#include "app/import/GameFields.h"
#include "app/import/Importer.h"
#include "core/base/Files.h"

namespace standee {
namespace fs = std::filesystem;
namespace {

/// Leaves out those about the assets of `shared`, which the project has reported.
void addCheckedDiagnostics(CheckedGame& game, const fs::path& file, const CheckedScene& checked,
                           const Header& shared = {}) {
    for (const Diagnostic& diagnostic : checked.diagnostics) {
        const auto known = checked.assetsByCause.find(diagnostic.cause.str());
        const std::string asset = known == checked.assetsByCause.end() ? "" : known->second;
        if (diagnostic.place.line != 0 || !shared.asset(asset))
            game.diagnostics.push_back({file, diagnostic, asset});
    }
}

void addCheckedLevel(CheckedGame& game, const fs::path& file, CheckedScene checked, const Header& shared = {}) {
    addCheckedDiagnostics(game, file, checked, shared);
    if (checked.scene)
        game.levels.push_back({file, std::move(checked.scene)});
}

/// Checks the project's assets as those of an empty level that stands in the project's own file.
CheckedScene checkSharedAssets(const Project& project, const std::map<std::string, Place>& places, const fs::path& file,
                               Severity unreadableAsset) {
    Header header;
    header.project = utf8Of(file.filename());
    joinProject(header, project, folderOf(file), folderOf(file));
    return checkScene({.scene = Scene(header, {}), .header = header, .assetPlaces = places}, folderOf(file),
                      unreadableAsset);
}

CheckedGame checkProject(const fs::path& file, Severity unreadableAsset) {
    ProjectLevels read = readProjectLevels(file);
    CheckedGame game{.isProject = true};
    addDiagnostics(game.diagnostics, file, read.diagnostics);
    const std::optional<Project>& project = read.loaded.project;
    if (!project)
        return game;
    const CheckedScene shared = checkSharedAssets(*project, read.loaded.assetPlaces, file, unreadableAsset);
    addCheckedDiagnostics(game, file, shared);
    for (LoadedLevel& level : read.levels) {
        // Starting from the project's library, all levels share one decoded copy of each of its files.
        CheckedScene checked =
            checkScene(std::move(level.loaded), folderOf(level.file), unreadableAsset, &shared.scene->assets());
        addCheckedLevel(game, level.file, std::move(checked), shared.scene->baked().header());
    }
    game.isComplete = game.levels.size() == project->levels.size();
    return game;
}

CheckedGame checkLoneScene(const fs::path& file, Severity unreadableAsset) {
    CheckedGame game;
    addCheckedLevel(game, file, checkScene(readSceneFile(file), folderOf(file), unreadableAsset));
    game.isComplete = !game.levels.empty();
    return game;
}

} // namespace

CheckedGame checkGame(const fs::path& file, Severity tolerableFault) {
    CheckedGame game = isProjectFile(file) ? checkProject(file, tolerableFault) : checkLoneScene(file, tolerableFault);
    addFieldFaults(game, file, tolerableFault);
    return game;
}

} // namespace standee
