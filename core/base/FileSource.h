#pragma once

#include "core/base/Result.h"

#include <filesystem>

namespace standee {

/// While it lives, readFile on this thread gives what `read` does. That is how a game supplies packed files, and learns
/// which files a level is made of.
class FileSource {
public:
    using Reader = std::function<Result<std::string>(const std::filesystem::path&)>;

    explicit FileSource(Reader read);
    FileSource(const FileSource&) = delete;
    FileSource& operator=(const FileSource&) = delete;
    ~FileSource();

    /// Null when the thread has none.
    static const Reader* current();

private:
    Reader m_read;
    const Reader* m_outer;
};

/// What readFile does when the thread has no FileSource.
Result<std::string> readFromDisk(const std::filesystem::path& path);

} // namespace standee
