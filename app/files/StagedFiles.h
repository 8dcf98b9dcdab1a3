#pragma once

#include "core/base/Result.h"

#include <QTemporaryDir>

#include <QLockFile>
#include <filesystem>
#include <memory>

namespace standee {

/// Replaces several files as one transaction. All are written under temporary names before the first is replaced.
class StagedFiles {
public:
    /// Files are staged in a hidden subfolder of `folder`, which is created if needed. Their destinations must be on
    /// the same file system.
    explicit StagedFiles(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    Status add(const std::filesystem::path& file, std::string_view bytes);
    /// Makes the folders that are missing. After a failure every file is as it was. On success it also removes the
    /// staging folders that killed processes have left.
    Status commit();

private:
    std::filesystem::path stagedPath(size_t index, const char* prefix) const;
    std::error_code replace(size_t index) const;

    std::filesystem::path m_folder;
    /// Null until the first file is added.
    std::unique_ptr<QTemporaryDir> m_staging;
    /// Tells other processes that the staging folder is in use.
    std::unique_ptr<QLockFile> m_lock;
    std::vector<std::filesystem::path> m_files;
};

} // namespace standee
