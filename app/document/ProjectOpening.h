#pragma once

#include "app/document/OpenProject.h"
#include "app/files/RecoveryRecord.h"
#include "app/import/MapFiles.h"

namespace standee {

/// What a document is reset to.
struct OpenedFiles {
    std::unique_ptr<OpenProject> project;
    /// The level to show, which is readable.
    Level* level = nullptr;
};

/// A scene that has been read, together with its project if it names one. `origin.file` is empty for an untitled one,
/// and `readFrom` is the file that it was read from, if any.
Result<OpenedFiles> openScene(Scene scene, const SceneOrigin& origin, const std::filesystem::path& readFrom = {});
/// It shows the first level that can be read, or `preferred` if that can.
Result<OpenedFiles> openProject(const std::filesystem::path& file, const std::filesystem::path& preferred = {});
/// An untitled scene or, for several levels, an untitled project. The map's paths are relative to the folder of `file`.
Result<OpenedFiles> openConvertedMap(ConvertedMap map, const std::filesystem::path& file);

/// Reads the level's file again, and drops its edits. A level that was readable stays as it is after an error.
Status readLevel(OpenProject& project, Level& level);

/// All that a crash would lose, other than the edits of `shown`, which a journal records.
UnsavedFiles unsavedFilesOf(const OpenProject& project, const Level& shown);
/// The inverse. `scene` is the level that was shown, as its journal left it.
Result<OpenedFiles> openRecovered(Scene scene, const SceneOrigin& origin, const UnsavedFiles& unsaved);

} // namespace standee
