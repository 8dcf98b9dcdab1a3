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
    /// What it is called while it has no file.
    QString name;
    /// Empty for a scene that has not been saved.
    std::filesystem::path file;
    /// Its paths are relative to this.
    std::filesystem::path folder;
    FileStamp stamp;
};

/// What outlives a crash: a copy of a scene as it was opened or saved, and the journal of its edits since. The copy
/// keeps the record good when the scene's own file changes. A record is locked while this object lives, and is written
/// on a thread of its own.
class RecoveryRecord {
public:
    /// `text` is the scene as its file has it.
    static std::shared_ptr<RecoveryRecord> begin(const SceneOrigin& origin, std::shared_ptr<std::istream> text);
    /// Those with edits that no running editor holds, the latest first.
    static std::vector<std::shared_ptr<RecoveryRecord>> abandoned();

    explicit RecoveryRecord(const QString& folder);

    const SceneOrigin& origin() const { return m_origin; }
    QDateTime lastWritten() const;
    /// The scene with every entry that is whole. More may then be appended.
    Result<Scene> recover();

    /// The entry's paths are relative to `assetFolder`.
    void append(JournalEntry entry, const std::filesystem::path& assetFolder);
    /// For a scene that is as its copy again.
    void dropEntries();
    void discard();

    bool isBusy() const { return m_writer.activeThreadCount() > 0; }
    /// Why it could not be written. Nothing is added to it after that.
    Text failure() const;

private:
    std::filesystem::path pathOf(const char* name) const;
    void inTurn(std::function<Status()> work);
    Status create(std::istream& text);
    bool readOrigin();

    QString m_folder;
    SceneOrigin m_origin;
    QLockFile m_lock;
    mutable std::mutex m_guard;
    Text m_failure;
    /// Last, so that it finishes its work before the rest goes.
    QThreadPool m_writer;
};

} // namespace standee
