#pragma once

#include "app/document/OpenProject.h"
#include "core/format/SceneReader.h"

namespace standee {

/// Which unsaved levels a save writes. It always writes the unsaved prefabs and the project's file.
enum class SaveScope : uint8_t {
    /// The level that is shown, and those without which the project on the disk would be inconsistent.
    ShownLevel,
    All
};

/// The files that a save would write.
std::vector<OpenFile> filesToSave(const OpenProject& project, const Level& shown, SaveScope scope);

/// Writes them in an order such that the project opens wherever it stops. What has been written counts as saved.
Status saveFiles(OpenProject& project, Level& shown, SaveScope scope, const OnProgress& onProgress = {});

/// Makes `file` the place of a lone scene, without writing it. At a scene's first save its unsaved prefabs move along,
/// if they have no file yet or belong to the sample that it is a copy of.
void moveLoneScene(OpenProject& project, const std::filesystem::path& file);
/// The same for a project with all of its levels and prefabs. It refuses to take the place of another scene's file.
Status moveProject(OpenProject& project, const std::filesystem::path& file);

/// Gives a lone scene that has a file a project beside it, which takes its layers and assets. Nothing is written.
void makeProjectOf(OpenProject& project);

/// `wanted`, or the same with a number after its stem, such that no file and no level has the name.
std::filesystem::path freeFileName(const OpenProject& project, const std::filesystem::path& wanted);

} // namespace standee
