#pragma once

#include <filesystem>

namespace standee {

/// The absolute path with its symbolic links resolved. The paths in a file start from its real folder, however the file
/// was reached.
inline std::filesystem::path realPath(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::absolute(path, error).lexically_normal();
    const std::filesystem::path real = std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    return error ? whole : real;
}

/// The folder from which the paths in this file start. It is spelt as in `file`, unless that leads through a link.
inline std::filesystem::path baseFolderOf(const std::filesystem::path& file) {
    std::error_code ignored;
    const std::filesystem::path real = realPath(file);
    return (real == std::filesystem::absolute(file, ignored).lexically_normal() ? file : real).parent_path();
}

} // namespace standee
