#pragma once

#include "app/files/FileStamp.h"
#include "core/bake/SceneInFile.h"
#include "core/edit/Selection.h"

#include <QUndoStack>

namespace standee {

/// One scene file in memory: a level of a project, or a lone scene.
struct Level {
    /// Null when the file cannot be read, and `error` then says why.
    std::unique_ptr<PreparedScene> scene;
    Text error;
    /// Where it will be saved. Empty for an untitled lone scene.
    std::filesystem::path file;
    /// Where it was last read or written, which differs from `file` after a rename. Empty for a new level.
    std::filesystem::path savedFile;
    FileStamp stamp;
    QUndoStack history;
    /// It was changed by an edit of the project's assets or layers, so it is saved whenever the project is.
    bool isTiedToProject = false;
    bool hasTab = false;

    /// What the window showed when it last left this level.
    NodeIds selection;
    QByteArray view;

    bool needsWriting() const { return scene && (!history.isClean() || file != savedFile); }
};

/// A level as it is in memory, for another thread to read.
using LevelSnapshot = SceneInFile;

} // namespace standee
