#pragma once

// Opens a whole game with its assets: a project with all of its levels, or one scene.

#include "app/import/ProjectLevels.h"
#include "app/import/SceneCheck.h"
#include "core/bake/SceneInFile.h"

namespace standee {

struct CheckedGame {
    bool isProject = false;
    /// Every level could be opened. Their assets may still have errors.
    bool isComplete = false;
    /// Those that could be opened, in the project's order.
    std::vector<SceneInFile> levels;
    /// What is wrong with an asset of the project is said once, at its place in the project's file.
    FileDiagnostics diagnostics;
};

/// `file` is a project or a scene. `tolerableFault` is the severity of the faults with which a scene can still be
/// drawn: an unreadable asset, and a wrong value of a field.
CheckedGame checkGame(const std::filesystem::path& file, Severity tolerableFault);

} // namespace standee
