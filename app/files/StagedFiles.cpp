#include "app/files/StagedFiles.h"

#include "app/base/Tr.h"

#include <QFile>

namespace standee {
namespace {

namespace fs = std::filesystem;

Text failure(const fs::path& file, const std::string& cause) {
    return Text::tr("%1 cannot be written: %2").arg(file.string()).arg(cause);
}

} // namespace

Status StagedFiles::add(const fs::path& file, std::string_view bytes) {
    if (!m_staging) {
        if (std::error_code error; fs::create_directories(m_folder, error), error)
            return failure(m_folder, error.message());
        m_staging = std::make_unique<QTemporaryDir>(toQt(m_folder / ".standee-XXXXXX"));
    }
    if (!m_staging->isValid())
        return failure(m_folder, m_staging->errorString().toStdString());
    QFile output(toQt(stagedPath(m_files.size(), "new")));
    if (!output.open(QIODevice::WriteOnly) || output.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) ||
        !output.flush())
        return failure(file, output.errorString().toStdString());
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
        return failure(m_files[index], error.message());
    }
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
