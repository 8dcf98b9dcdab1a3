#pragma once

#include "core/base/Result.h"

#include <QTemporaryDir>

#include <filesystem>
#include <memory>

namespace standee {

/// Replaces several files, all or none. Every byte is on the disk, under another name, before the first is replaced.
class StagedFiles {
public:
    /// The bytes wait in a hidden folder inside this one, which is made if need be. The files must be on its disk.
    explicit StagedFiles(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    Status add(const std::filesystem::path& file, std::string_view bytes);
    /// Makes the folders that are missing. After a failure every file is as it was.
    Status commit();

private:
    std::filesystem::path waiting(size_t index, const char* age) const;
    std::error_code replace(size_t index) const;

    std::filesystem::path m_folder;
    /// Null until the first file is added.
    std::unique_ptr<QTemporaryDir> m_staging;
    std::vector<std::filesystem::path> m_files;
};

} // namespace standee
