#pragma once

#include "app/files/FileStamp.h"
#include "core/base/Result.h"
#include "core/edit/Journal.h"

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>

#include <mutex>

namespace standee {

/// Where an open scene came from.
struct SceneOrigin {
    /// The title of a scene that has no file.
    QString name;
    /// Empty for a scene that has not been saved.
    std::filesystem::path file;
    /// The folder to which the scene's asset paths are relative.
    std::filesystem::path folder;
    FileStamp stamp;
};

/// A file, other than the one that the journal follows, which a crash would lose changes to.
struct UnsavedFile {
    /// The shown level is the journal's own, so it has no text. Records on the disk hold these numbers.
    enum Kind : uint8_t { ProjectFile = 0, Prefab = 1, OtherLevel = 2, ShownLevel = 3 };

    Kind kind = ProjectFile;
    /// Where it is to be saved, and where it was last read or written.
    std::filesystem::path file, savedFile;
    FileStamp stamp;
    std::string text;
};
using UnsavedFiles = std::vector<UnsavedFile>;

/// The data for crash recovery: a copy of a scene as it was last opened or saved, a journal of the edits since, and the
/// other unsaved files in full.
/// With the copy, recovery works even if the scene's own file changes. A record is locked while this object lives, and
/// is written on a background thread.
class RecoveryRecord {
public:
    /// Starts a new record. `text` is the content of the scene's file.
    static std::shared_ptr<RecoveryRecord> begin(const SceneOrigin& origin, std::shared_ptr<std::istream> text);
    /// The records that have edits and are not locked by a running editor, newest first.
    static std::vector<std::shared_ptr<RecoveryRecord>> abandoned();

    explicit RecoveryRecord(const QString& folder);

    const SceneOrigin& origin() const { return m_origin; }
    QDateTime lastWritten() const;
    /// Replays every complete journal entry on the copy, and drops a truncated last one. More entries may then be
    /// appended.
    Result<Scene> recover();
    Result<UnsavedFiles> recoverOtherFiles() const;

    /// The entry's paths are relative to `assetFolder`.
    void append(JournalEntry entry, const std::filesystem::path& assetFolder);
    void setOtherFiles(UnsavedFiles files);
    /// Empties the journal. Call it when the scene equals the copy again.
    void dropEntries();
    void discard();

    bool isBusy() const { return m_writer.activeThreadCount() > 0; }
    /// The first write error, or empty. After an error nothing more is written.
    Text failure() const;

private:
    std::filesystem::path pathOf(const char* name) const;
    void enqueueWrite(std::function<Status()> work);
    Status create(std::istream& text);
    bool readOrigin();

    QString m_folder;
    SceneOrigin m_origin;
    QLockFile m_lock;
    mutable std::mutex m_failureMutex;
    Text m_failure;
    /// Declared last, so that it is destroyed first and finishes its writes while the other members still exist.
    QThreadPool m_writer;
};

} // namespace standee
