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

    /// The record must match the document's current state. The previous record is discarded.
    void setRecord(std::shared_ptr<RecoveryRecord> record);

protected:
    void timerEvent(QTimerEvent* event) override;

private:
    Document& m_document;
    std::shared_ptr<RecoveryRecord> m_record;
    std::unique_ptr<Journal> m_journal;
    bool m_hasEntries = false;
    bool m_reportedFailure = false;
};

using AbandonedRecords = std::vector<std::shared_ptr<RecoveryRecord>>;

/// Offers each record in turn, and passes the accepted one to `recover`. Records that are not discarded stay on disk.
void offerRecords(QWidget& window, AbandonedRecords records,
                  const std::function<void(const std::shared_ptr<RecoveryRecord>&)>& recover);

} // namespace standee
