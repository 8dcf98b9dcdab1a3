#pragma once

#include "app/files/RecoveryRecord.h"

#include <QObject>

class QWidget;

namespace standee {

class Document;

/// Writes unsaved edits to a crash recovery record, until the scene is saved or the window closes.
class RecoveryWriter : public QObject {
public:
    explicit RecoveryWriter(Document& document);
    ~RecoveryWriter() override;

    /// Starts a record of the level that is shown. `name` is the title of an untitled scene.
    void restart(const QString& name);
    /// Goes on with the record that the document was recovered from.
    void resume(std::shared_ptr<RecoveryRecord> record);

protected:
    void timerEvent(QTimerEvent* event) override;

private:
    void setRecord(std::shared_ptr<RecoveryRecord> record, bool startsFromSavedFile);
    void discardEarlierRecords();
    void write();

    Document& m_document;
    std::shared_ptr<RecoveryRecord> m_record;
    /// They are kept until `m_record` is on the disk, so that no moment is left without a record.
    std::vector<std::shared_ptr<RecoveryRecord>> m_earlier;
    std::unique_ptr<Journal> m_journal;
    /// The terrain chunks in the record's entries.
    size_t m_recordedChunks = 0;
    /// The record's copy is the scene as it was saved, so it needs no entries while the scene is unmodified.
    bool m_startsFromSavedFile = false;
    bool m_otherFilesChanged = false;
    bool m_hasEntries = false;
    bool m_reportedFailure = false;
};

using AbandonedRecords = std::vector<std::shared_ptr<RecoveryRecord>>;

/// Offers each record in turn, and passes the accepted one to `recover`. Records that are not discarded stay on disk.
void offerRecords(QWidget& window, AbandonedRecords records,
                  const std::function<void(const std::shared_ptr<RecoveryRecord>&)>& recover);

} // namespace standee
