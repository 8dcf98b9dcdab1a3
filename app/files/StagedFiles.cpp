#include "app/files/StagedFiles.h"

#include "app/base/Tr.h"
#include "app/files/SafeSave.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>

namespace standee {
namespace {

namespace fs = std::filesystem;

constexpr const char* stagingLockName = "lock";

Text failure(const fs::path& file, const std::error_code& error) {
    return cannotWrite(file, QString::fromLocal8Bit(error.message()));
}

/// Removes the staging folders of processes that were killed.
void removeAbandonedStaging(const fs::path& folder) {
    static const QRegularExpression staged(R"(\A(lock|(new|old)\d+)\z)");
    for (const QFileInfo& entry :
         QDir(toQt(folder)).entryInfoList({".standee-??????"}, QDir::Dirs | QDir::Hidden | QDir::NoSymLinks)) {
        QDir staging(entry.filePath());
        const QStringList names = staging.entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
        // An empty one may be another process's, which is about to lock it.
        if (names.empty() || names.filter(staged) != names)
            continue;
        QLockFile lock(staging.filePath(stagingLockName));
        lock.setStaleLockTime(0);
        if (!lock.tryLock())
            continue;
        lock.unlock();
        staging.removeRecursively();
    }
}

} // namespace

Status StagedFiles::add(const fs::path& file, std::string_view bytes) {
    if (!m_staging) {
        if (std::error_code error; fs::create_directories(m_folder, error), error)
            return failure(m_folder, error);
        m_staging = std::make_unique<QTemporaryDir>(toQt(m_folder / ".standee-XXXXXX"));
        if (m_staging->isValid()) {
            m_lock = std::make_unique<QLockFile>(m_staging->filePath(stagingLockName));
            // This fails only where nothing can be written, and the first file then gives the cause.
            m_lock->tryLock();
        }
    }
    if (!m_staging->isValid())
        return cannotWrite(m_folder, m_staging->errorString());
    if (isPipeOrDevice(file))
        return cannotWrite(file, Tr::tr("it is a pipe or a device"));
    QFile output(toQt(stagedPath(m_files.size(), "new")));
    if (Status written = writeAll(output, file, [bytes](const ByteSink& write) { write(bytes); }); !written)
        return written;
    m_files.push_back(fs::absolute(file));
    return Done{};
}

Status StagedFiles::commit() {
    for (size_t index = 0; index < m_files.size(); ++index) {
        const std::error_code error = replace(index);
        if (!error)
            continue;
        std::error_code ignored;
        for (size_t done = 0; done < index; ++done) {
            if (fs::exists(stagedPath(done, "old"), ignored))
                fs::rename(stagedPath(done, "old"), m_files[done], ignored);
            else
                fs::remove(m_files[done], ignored);
        }
        return failure(m_files[index], error);
    }
    removeAbandonedStaging(m_folder);
    return Done{};
}

fs::path StagedFiles::stagedPath(size_t index, const char* prefix) const {
    return toPath(m_staging->filePath(prefix + QString::number(index)));
}

std::error_code StagedFiles::replace(size_t index) const {
    const fs::path& file = m_files[index];
    std::error_code error, ignored;
    fs::create_directories(file.parent_path(), error);
    // The backup is a copy, not a move, so that the destination exists at every moment.
    if (!error && fs::is_regular_file(file, ignored))
        fs::copy_file(file, stagedPath(index, "old"), error);
    if (!error)
        fs::rename(stagedPath(index, "new"), file, error);
    return error;
}

} // namespace standee
