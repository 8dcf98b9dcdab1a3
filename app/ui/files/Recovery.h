#pragma once

#include "app/files/RecoveryRecord.h"

#include <QObject>

class QWidget;

namespace standee {

class Document;

/// Keeps the record of the document's unsaved work, until it is saved or the window closes.
class RecoveryWriter : public QObject {
public:
    explicit RecoveryWriter(Document& document);
    ~RecoveryWriter() override;

    /// The document must be as the record has it. The earlier record is discarded.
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

/// Asks about each in turn, until one is chosen and goes to `recover`. Those that are not discarded stay on disk.
void offerRecords(QWidget& window, AbandonedRecords records,
                  const std::function<void(const std::shared_ptr<RecoveryRecord>&)>& recover);

} // namespace standee
