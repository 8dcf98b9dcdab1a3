#include "app/ui/files/Recovery.h"

#include "app/base/Log.h"
#include "app/document/Document.h"
#include "app/ui/widgets/WidgetHelpers.h"

#include <QDir>
#include <QPushButton>

namespace standee {

RecoveryWriter::RecoveryWriter(Document& document) : m_document(document) {
    connect(&document, &Document::edited, this, [this](const ChangeSet& changes) {
        if (m_journal)
            m_journal->note(changes);
    });
    startTimer(std::chrono::milliseconds(500));
}

RecoveryWriter::~RecoveryWriter() {
    if (m_record)
        m_record->discard();
}

void RecoveryWriter::setRecord(std::shared_ptr<RecoveryRecord> record) {
    if (m_record)
        m_record->discard();
    m_record = std::move(record);
    m_journal = std::make_unique<Journal>(m_document.authored());
    m_hasEntries = m_reportedFailure = false;
}

void RecoveryWriter::timerEvent(QTimerEvent* /*event*/) {
    if (!m_record)
        return;
    // A drag of more nodes than this is recorded only when it ends, instead of rewriting them all twice a second.
    constexpr size_t maxNodesInGesture = 10'000;
    const bool isInGesture = m_document.isInGesture();
    if (m_record->isBusy() || (isInGesture && m_journal->changedNodes() > maxNodesInGesture))
        return;
    if (m_document.history().isClean() && !isInGesture) {
        if (m_journal->hasChanges())
            m_journal->take();
        if (std::exchange(m_hasEntries, false))
            m_record->dropEntries();
    } else if (const Text failure = m_record->failure(); !failure.empty()) {
        if (std::exchange(m_reportedFailure, true))
            return;
        log::warning(toQt(failure));
        m_document.notify(Tr::tr("Unsaved work would not survive a crash, so save often. %1").arg(toQt(failure)));
    } else if (!std::exchange(m_hasEntries, true) || m_journal->hasChanges()) {
        m_record->append(m_journal->take(), m_document.assetFolder());
    }
}

void offerRecords(QWidget& window, AbandonedRecords records,
                  const std::function<void(const std::shared_ptr<RecoveryRecord>&)>& recover) {
    if (records.empty())
        return;
    const std::shared_ptr<RecoveryRecord> record = records.front();
    records.erase(records.begin());
    const SceneOrigin& origin = record->origin();
    QMessageBox* box =
        showMessage(&window, QMessageBox::Question,
                    Tr::tr("Recover the unsaved work on %1?")
                        .arg(origin.file.empty() ? origin.name : QDir::toNativeSeparators(toQt(origin.file))),
                    Tr::tr("Standee stopped before it was saved. The last edit was made on %1.")
                        .arg(QLocale().toString(record->lastWritten(), QLocale::ShortFormat)),
                    QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel);
    box->button(QMessageBox::Yes)->setText(Tr::tr("Recover"));
    box->button(QMessageBox::Discard)->setText(Tr::tr("Discard"));
    box->button(QMessageBox::Cancel)->setText(Tr::tr("Later"));
    box->setDefaultButton(QMessageBox::Yes);
    const auto answer = [&window, record, records, recover](int button) {
        if (button == QMessageBox::Yes) {
            recover(record);
            return;
        }
        if (button == QMessageBox::Discard)
            record->discard();
        offerRecords(window, records, recover);
    };
    QObject::connect(box, &QDialog::finished, &window, answer, Qt::QueuedConnection);
}

} // namespace standee
