#include "app/codecs/Models.h"

#include "app/base/Tr.h"
#include "app/codecs/ModelsFromBlender.h"
#include "app/files/SafeSave.h"
#include "core/base/Files.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace standee {
namespace {

/// A part of the cache key. Increase it whenever the converter's output changes for the same input.
constexpr const char* converterVersion = STANDEE_VERSION "-3";
constexpr qint64 cacheBytes = qint64{512} << 20;
constexpr int cacheEntries = 2000;

QDir cacheFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/Standee/models"};
}

/// One entry for each model, so that saving it again and again does not fill the cache.
QString cacheEntry(const QString& file) {
    const QByteArray key = QCryptographicHash::hash(converterVersion + file.toUtf8(), QCryptographicHash::Sha1);
    return cacheFolder().filePath(key.toHex());
}

std::optional<ConversionReport> readReport(const QString& reportFile) {
    QFile file(reportFile);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    QDataStream stream(&file);
    ConversionReport report;
    stream >> report;
    return stream.status() == QDataStream::Ok ? std::optional(report) : std::nullopt;
}

void writeIssue(QDataStream& stream, const ModelIssue& issue) {
    stream << static_cast<quint8>(issue.kind) << toQt(issue.subject);
}

ModelIssue readIssue(QDataStream& stream) {
    quint8 kind = 0;
    QString subject;
    stream >> kind >> subject;
    return {static_cast<ModelIssue::Kind>(kind), subject.toStdString()};
}

bool isCurrent(const ConversionReport& report) {
    for (const auto [file, digest] : report.digests.asKeyValueRange())
        if (contentDigest(file) != digest)
            return false;
    return !report.digests.empty();
}

/// Evicts the oldest entries, and adds this one. Write errors are ignored: the model is then converted again next time.
void storeInCache(const QString& entry, const QString& reportFile) {
    qint64 bytes = 0;
    int entries = 0;
    for (const QFileInfo& older : cacheFolder().entryInfoList(QDir::Files, QDir::Time)) {
        bytes += older.size();
        if (++entries > cacheEntries || bytes > cacheBytes)
            QFile::remove(older.filePath());
    }
    if (const auto report = readFile(toPath(reportFile)); report && cacheFolder().mkpath("."))
        static_cast<void>(saveFile(toPath(entry), *report));
}

/// The converter is the `standee` program. Tests and benchmarks link this code too, and find that program in their own
/// folder.
QString converterProgram() {
    const QString beside = QStandardPaths::findExecutable("standee", {QCoreApplication::applicationDirPath()});
    return beside.isEmpty() ? QCoreApplication::applicationFilePath() : beside;
}

Result<ConversionReport> runChild(const QString& file, const std::stop_token& stop, std::chrono::milliseconds limit) {
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        return Text::tr("the model reader cannot be started: %1").arg(toText(scratch.errorString()));
    const QString reportFile = scratch.filePath("report");
    QProcess child;
    child.setStandardOutputFile(QProcess::nullDevice());
    child.setStandardErrorFile(QProcess::nullDevice());
    child.start(converterProgram(), {convertModelFlag, file, reportFile});
    if (!child.waitForStarted())
        return Text::tr("the model reader cannot be started: %1").arg(toText(child.errorString()));
    for (const QDeadlineTimer deadline(limit); child.state() != QProcess::NotRunning; child.waitForFinished(20))
        if (deadline.hasExpired() || stop.stop_requested()) {
            child.kill();
            child.waitForFinished();
            return Text::tr("reading the model was stopped at the limit of %1 seconds")
                .arg(std::chrono::duration<double>(limit).count());
        }
    const bool hasCrashed = child.exitStatus() == QProcess::CrashExit;
    const auto report = readReport(reportFile);
    if (Text advice = adviceForNewBlend(file); !advice.empty() && (hasCrashed || (report && report->glb.isEmpty())))
        return advice;
    if (hasCrashed)
        return Text::tr("the model reader crashed on it, so the file is probably damaged");
    if (!report)
        return Text::tr("the converted model cannot be written to %1").arg(toText(QDir::tempPath()));
    if (!report->glb.isEmpty())
        storeInCache(cacheEntry(file), reportFile);
    return *report;
}

} // namespace

Result<ConvertedModel> convertModel(const std::filesystem::path& file, const std::stop_token& stop,
                                    std::chrono::milliseconds timeLimit) {
    if (const auto bytes = readFile(file); !bytes || bytes->empty())
        return bytes ? Text::tr("the file is empty") : bytes.error();
    const QString path = toQt(std::filesystem::absolute(file).lexically_normal());
    const auto cached = readReport(cacheEntry(path));
    const Result<ConversionReport> report = cached && isCurrent(*cached) ? *cached : runChild(path, stop, timeLimit);
    if (!report)
        return report.error();
    if (report->glb.isEmpty())
        return report->refusal.text();
    ConvertedModel model{report->glb.toStdString()};
    for (const QString& each : report->digests.keys())
        model.files.push_back(toPath(each));
    for (const ModelIssue& issue : report->warnings) {
        model.warnings.push_back(issue.text());
        if (issue.isDamage())
            model.damage.push_back(issue.text());
    }
    return model;
}

QByteArray contentDigest(const QString& file) {
    QFile content(file);
    QCryptographicHash hash(QCryptographicHash::Md5);
    const bool read = QFileInfo(file).isFile() && content.open(QIODevice::ReadOnly) && hash.addData(&content);
    return read ? hash.result() : QByteArray();
}

void ConversionReport::warn(const ModelIssue& issue) {
    if (std::ranges::count(warnings, issue) == 0)
        warnings.push_back(issue);
}

QDataStream& operator<<(QDataStream& stream, const ConversionReport& report) {
    stream << report.glb << report.digests << static_cast<quint32>(report.warnings.size());
    for (const ModelIssue& warning : report.warnings)
        writeIssue(stream, warning);
    writeIssue(stream, report.refusal);
    return stream;
}

QDataStream& operator>>(QDataStream& stream, ConversionReport& report) {
    quint32 warnings = 0;
    stream >> report.glb >> report.digests >> warnings;
    while (report.warnings.size() < warnings && stream.status() == QDataStream::Ok)
        report.warnings.push_back(readIssue(stream));
    report.refusal = readIssue(stream);
    return stream;
}

} // namespace standee
