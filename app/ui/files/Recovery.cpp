#include "app/ui/files/Recovery.h"

#include "app/base/Log.h"
#include "app/document/Document.h"
#include "app/document/ProjectOpening.h"
#include "app/files/SafeSave.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "core/format/SceneWriter.h"
#include "core/terrain/ChunkCount.h"

#include <QDir>
#include <QPushButton>

#include <fstream>
#include <sstream>

namespace standee {

RecoveryWriter::RecoveryWriter(Document& document) : m_document(document) {
    connect(&document, &Document::edited, this, [this](const ChangeSet& changes) {
        if (m_journal)
            m_journal->note(changes);
        m_otherFilesChanged = m_otherFilesChanged || changes.header;
    });
    connect(&document, &Document::fileChanged, this, [this] { m_otherFilesChanged = true; });
    connect(&document, &Document::aboutToLeaveLevel, this, [this] { m_journal.reset(); });
    startTimer(std::chrono::milliseconds(500));
}

RecoveryWriter::~RecoveryWriter() {
    discardEarlierRecords();
    if (m_record)
        m_record->discard();
}

void RecoveryWriter::restart(const QString& name) {
    const Level& level = m_document.level();
    SceneOrigin origin{name, m_document.file(), m_document.assetFolder(), level.stamp};
    std::shared_ptr<std::istream> text;
    const bool isAsSaved = level.history.isClean();
    if (isAsSaved && level.stamp.exists()) {
        // Copying the file is quicker than writing the scene, and is done on another thread.
        text = std::make_shared<std::ifstream>(level.savedFile, std::ios::binary);
        if (FileStamp::of(level.savedFile) == level.stamp)
            origin.folder = folderOf(level.savedFile);
        else
            text.reset();
    }
    if (!text)
        text = std::make_shared<std::istringstream>(sceneText(m_document.authored()));
    setRecord(RecoveryRecord::begin(origin, text), isAsSaved);
    if (m_document.isModified())
        write();
    else
        discardEarlierRecords();
}

void RecoveryWriter::resume(std::shared_ptr<RecoveryRecord> record) {
    setRecord(std::move(record), false);
    discardEarlierRecords();
}

void RecoveryWriter::setRecord(std::shared_ptr<RecoveryRecord> record, bool startsFromSavedFile) {
    if (m_record)
        m_earlier.push_back(m_record);
    m_record = std::move(record);
    m_journal = std::make_unique<Journal>(m_document.authored());
    m_startsFromSavedFile = startsFromSavedFile;
    m_otherFilesChanged = true;
    m_recordedChunks = 0;
    m_hasEntries = m_reportedFailure = false;
}

void RecoveryWriter::discardEarlierRecords() {
    for (const auto& record : std::exchange(m_earlier, {}))
        record->discard();
}

void RecoveryWriter::write() {
    if (!m_document.isInGesture() && std::exchange(m_otherFilesChanged, false))
        m_record->setOtherFiles(unsavedFilesOf(m_document.project(), m_document.level()));
    if (std::exchange(m_hasEntries, true) && !m_journal->hasChanges())
        return;
    JournalEntry entry = m_journal->take();
    for (const JournalEntry::Placed& placed : entry.placed)
        m_recordedChunks += tileChunkCount(placed.node);
    m_record->append(std::move(entry), m_document.assetFolder());
}

void RecoveryWriter::timerEvent(QTimerEvent* /*event*/) {
    if (!m_journal)
        return;
    // A drag of more nodes than this is recorded only when it ends, instead of rewriting them all twice a second.
    constexpr size_t maxNodesInGesture = 10'000;
    // An entry holds the whole of a terrain that has changed, so after this many chunks the record starts afresh.
    constexpr size_t maxRecordedChunks = 100'000;
    const bool isInGesture = m_document.isInGesture();
    if (m_record->isBusy() || (isInGesture && m_journal->changedNodes() > maxNodesInGesture))
        return;
    discardEarlierRecords();
    if (!m_document.isModified() && !isInGesture) {
        if (!m_startsFromSavedFile)
            restart(QString(m_record->origin().name));
        if (m_journal->hasChanges())
            m_journal->take();
        if (std::exchange(m_hasEntries, false))
            m_record->dropEntries();
    } else if (const Text failure = m_record->failure(); !failure.empty()) {
        if (std::exchange(m_reportedFailure, true))
            return;
        log::warning(toQt(failure));
        m_document.notify(Tr::tr("Unsaved work would not survive a crash, so save often. %1").arg(toQt(failure)));
    } else if (m_recordedChunks > maxRecordedChunks) {
        if (!isInGesture)
            restart(QString(m_record->origin().name));
    } else {
        write();
    }
}

void offerRecords(QWidget& window, AbandonedRecords records,
                  const std::function<void(const std::shared_ptr<RecoveryRecord>&)>& recover) {
    if (records.empty())
        return;
    const std::shared_ptr<RecoveryRecord> record = records.front();
    records.erase(records.begin());
    const SceneOrigin& origin = record->origin();
    QString details = Tr::tr("Standee stopped before it was saved. The last edit was made on %1.")
                          .arg(QLocale().toString(record->lastWritten(), QLocale::ShortFormat));
    QStringList otherFiles;
    if (const Result<UnsavedFiles> files = record->recoverOtherFiles())
        for (const UnsavedFile& file : *files)
            if (file.kind != UnsavedFile::ShownLevel)
                otherFiles.append(toQt(file.file.filename()));
    if (!otherFiles.empty())
        details += "\n\n" + Tr::tr("The same choice applies to %1.").arg(QLocale().createSeparatedList(otherFiles));
    QMessageBox* box =
        showMessage(&window, QMessageBox::Question,
                    Tr::tr("Recover the unsaved work on %1?")
                        .arg(origin.file.empty() ? origin.name : QDir::toNativeSeparators(toQt(origin.file))),
                    details, QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel);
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
