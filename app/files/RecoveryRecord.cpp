#include "app/files/RecoveryRecord.h"

#include "app/base/Platform.h"
#include "app/base/Tr.h"
#include "app/files/SafeSave.h"
#include "core/base/Files.h"
#include "core/format/SceneReader.h"
#include "core/scene/AssetPaths.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

#include <algorithm>
#include <fstream>

namespace standee {
namespace {

constexpr const char *originName = "origin.json", *copyName = "saved.standee", *journalName = "edits",
                     *othersName = "others.json";

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

Status appendTo(QFile journal, const JournalEntry& entry) {
    bool written = journal.open(QIODevice::Append);
    entry.write([&](std::string_view bytes) {
        written = written && journal.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes);
    });
    if (!written || !journal.flush())
        return cannotWrite(toPath(journal.fileName()), journal.errorString());
    platform::syncToDisk(journal);
    return Done{};
}

Status truncateTo(QFile journal, size_t bytes) {
    if (!journal.resize(static_cast<qint64>(bytes)))
        return cannotWrite(toPath(journal.fileName()), journal.errorString());
    return Done{};
}

} // namespace

RecoveryRecord::RecoveryRecord(const QString& folder) : m_folder(folder), m_lock(folder + ".lock") {
    // The lock is held for hours, so its age must not make it stale. Only the end of its process does.
    m_lock.setStaleLockTime(0);
    m_writer.setMaxThreadCount(1);
}

std::shared_ptr<RecoveryRecord> RecoveryRecord::begin(const SceneOrigin& origin, std::shared_ptr<std::istream> text) {
    auto record =
        std::make_shared<RecoveryRecord>(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128)));
    record->m_origin = origin;
    record->enqueueWrite([self = record.get(), text = std::move(text)] { return self->create(*text); });
    return record;
}

std::vector<std::shared_ptr<RecoveryRecord>> RecoveryRecord::abandoned() {
    std::vector<std::shared_ptr<RecoveryRecord>> records;
    for (const QFileInfo& folder : recoveryFolder().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        auto record = std::make_shared<RecoveryRecord>(folder.filePath());
        if (!record->m_lock.tryLock())
            continue;
        if (FileStamp::of(record->pathOf(journalName)).size <= 0)
            record->discard();
        else if (record->readOrigin())
            records.push_back(std::move(record));
    }
    std::ranges::sort(records, std::greater(), &RecoveryRecord::lastWritten);
    return records;
}

QDateTime RecoveryRecord::lastWritten() const {
    return QFileInfo(toQt(pathOf(journalName))).lastModified();
}

Result<Scene> RecoveryRecord::recover() {
    // The text is read alone, because the path of a level's project does not hold in this folder.
    const Result<std::string> text = readTextFile(pathOf(copyName));
    if (!text)
        return Text::tr("%1 cannot be read").arg(utf8Of(pathOf(copyName)));
    const LoadedScene copy = readScene(*text);
    if (!copy.scene)
        return copy.diagnostics.front().inFile(utf8Of(pathOf(copyName)));
    std::ifstream lines(pathOf(journalName), std::ios::binary);
    if (!lines)
        return Text::tr("%1 cannot be read").arg(utf8Of(pathOf(journalName)));
    ReplayedJournal replayed = replayJournal(*copy.scene, lines);
    if (replayed.scene.documentOrder().size() != replayed.scene.nodeCount())
        return Text::tr("%1 is damaged").arg(utf8Of(pathOf(journalName)));
    enqueueWrite([this, bytes = replayed.bytes] { return truncateTo(QFile(toQt(pathOf(journalName))), bytes); });
    return std::move(replayed.scene);
}

Result<UnsavedFiles> RecoveryRecord::recoverOtherFiles() const {
    UnsavedFiles files;
    if (!FileStamp::of(pathOf(othersName)).exists())
        return files;
    const auto text = readFile(pathOf(othersName));
    const QJsonDocument list = QJsonDocument::fromJson(QByteArray::fromStdString(text ? *text : ""));
    if (!list.isArray())
        return Text::tr("%1 is damaged").arg(utf8Of(pathOf(othersName)));
    for (const QJsonValue each : list.array())
        files.push_back({static_cast<UnsavedFile::Kind>(each["kind"].toInt()),
                         toPath(each["file"].toString()),
                         toPath(each["savedFile"].toString()),
                         {each["size"].toInteger(), each["written"].toInteger()},
                         each["text"].toString().toStdString()});
    return files;
}

void RecoveryRecord::setOtherFiles(UnsavedFiles files) {
    enqueueWrite([this, files = std::move(files)] {
        QJsonArray list;
        for (const UnsavedFile& each : files)
            list.append(QJsonObject{{"kind", int{each.kind}},
                                    {"file", toQt(each.file)},
                                    {"savedFile", toQt(each.savedFile)},
                                    {"size", qint64{each.stamp.size}},
                                    {"written", qint64{each.stamp.written}},
                                    {"text", toQt(each.text)}});
        return saveFile(pathOf(othersName), QJsonDocument(list).toJson().toStdString());
    });
}

void RecoveryRecord::append(JournalEntry entry, const std::filesystem::path& assetFolder) {
    if (entry.header)
        entry.header = rebased(*entry.header, assetFolder, m_origin.folder);
    enqueueWrite([this, entry = std::move(entry)] { return appendTo(QFile(toQt(pathOf(journalName))), entry); });
}

void RecoveryRecord::dropEntries() {
    enqueueWrite([this] { return truncateTo(QFile(toQt(pathOf(journalName))), 0); });
}

void RecoveryRecord::discard() {
    m_writer.waitForDone();
    // The journal is removed first. If a crash interrupts the rest, the leftovers are then not offered for recovery.
    QFile::remove(toQt(pathOf(journalName)));
    QDir(m_folder).removeRecursively();
}

Text RecoveryRecord::failure() const {
    const std::scoped_lock guard(m_failureMutex);
    return m_failure;
}

std::filesystem::path RecoveryRecord::pathOf(const char* name) const {
    return toPath(m_folder) / name;
}

void RecoveryRecord::enqueueWrite(std::function<Status()> work) {
    m_writer.start([this, work = std::move(work)] {
        if (!failure().empty())
            return;
        if (const Status status = work(); !status) {
            const std::scoped_lock guard(m_failureMutex);
            m_failure = status.error();
        }
    });
}

Status RecoveryRecord::create(std::istream& text) {
    // Lock before creating the folder, so that another editor never sees it unlocked and takes it for abandoned.
    if (!recoveryFolder().mkpath(".") || !m_lock.tryLock() || !QDir().mkdir(m_folder))
        return cannotWrite(toPath(m_folder), qt_error_string());
    const QJsonObject about{{"name", m_origin.name},
                            {"file", toQt(m_origin.file)},
                            {"folder", toQt(m_origin.folder)},
                            {"size", qint64{m_origin.stamp.size}},
                            {"written", qint64{m_origin.stamp.written}}};
    if (Status saved = saveFile(pathOf(originName), QJsonDocument(about).toJson().toStdString()); !saved)
        return saved;
    if (!text)
        return Text::tr("%1 cannot be read").arg(utf8Of(m_origin.file));
    return saveFile(pathOf(copyName), [&text](const ByteSink& write) {
        for (std::string piece(size_t{1} << 20, '\0'); text.read(piece.data(), std::ssize(piece)).gcount() > 0;)
            write({piece.data(), static_cast<size_t>(text.gcount())});
    });
}

bool RecoveryRecord::readOrigin() {
    const auto text = readFile(pathOf(originName));
    const QJsonDocument about = QJsonDocument::fromJson(QByteArray::fromStdString(text ? *text : ""));
    m_origin = {about["name"].toString(),
                toPath(about["file"].toString()),
                toPath(about["folder"].toString()),
                {about["size"].toInteger(), about["written"].toInteger()}};
    return about.isObject();
}

} // namespace standee
