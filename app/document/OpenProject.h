#pragma once

#include "app/document/Level.h"
#include "app/document/OpenPrefabs.h"
#include "core/edit/ProjectEdits.h"

namespace standee {

/// A file that the editor holds in memory.
struct OpenFile {
    enum Kind : uint8_t { ProjectFile, Prefab, Scene };

    Kind kind = Scene;
    std::filesystem::path path;
    /// As of the last read or write.
    FileStamp stamp;
    bool isModified = false;
};

/// Every file that a window has open: the project, its levels and their prefabs. A lone scene is held as one level with
/// no project file.
struct OpenProject {
    /// The paths of every level in memory are relative to this folder, wherever the files are or move to. So the levels
    /// can share their assets as they are, and undo still works after Save As.
    std::filesystem::path folder;
    /// Empty for a lone scene.
    std::filesystem::path file;
    FileStamp stamp;
    /// A new scene, or a copy of a sample. Nothing may be written until the user has chosen a place.
    bool isUntitled = false;

    /// A removed level stays here, so that undo can bring it back.
    std::vector<std::unique_ptr<Level>> levels;
    /// The levels that the project file names, in its order.
    std::vector<Level*> listed;
    /// Adding, renaming and removing levels.
    QUndoStack history;
    SharedPart shared;
    OpenPrefabs prefabs;

    /// What the project's file held when it was last read or written.
    UnknownKeys unknownKeys;
    std::vector<std::filesystem::path> savedLevels;
    SharedPart savedShared;

    bool isLoneScene() const { return file.empty(); }
    bool isListed(const Level& level) const;
    /// Null if no level is to be saved there.
    Level* levelAt(const std::filesystem::path& levelFile) const;
    std::vector<std::filesystem::path> listedFiles() const;
    /// The readable levels that are listed or have a tab.
    std::vector<Level*> levelsInUse() const;
    /// The keys of the prefabs that those use.
    std::set<std::string> prefabsInUse() const;

    /// Whether a scene with this header, in this folder, names the project.
    bool isNamedBy(const Header& header, const std::filesystem::path& sceneFolder) const;
    /// Null unless the prefab is readable and names the project.
    const Scene* prefabOfProject(const std::string& key) const;
    /// The shared part, with its paths relative to another folder.
    SharedPart sharedFor(const std::filesystem::path& sceneFolder) const;

    /// A removed level counts too if it has unsaved edits, because its file must not lose them.
    bool isUnsaved(const Level& level) const;
    bool isProjectFileModified() const;
    bool isModified() const;
    /// The project first and the levels last, which is the order in which they can be read.
    std::vector<OpenFile> files() const;

    /// The content of the project's file, if it named these levels and held this shared part.
    std::string textWith(const std::vector<std::filesystem::path>& levelFiles, const SharedPart& part) const;

    /// Adds a level that is not listed. The scene's paths are relative to `sceneFolder`.
    Level& addLevel(Scene scene, const std::filesystem::path& sceneFolder, const std::filesystem::path& levelFile);
    /// Gives the level this scene, and empties its history.
    void setScene(Level& level, Scene scene, const std::filesystem::path& sceneFolder);
    /// Gives the level's authored scene the latest layers, project assets and prefabs. Its bake is not updated.
    void bringUpToDate(Level& level) const;
};

} // namespace standee
