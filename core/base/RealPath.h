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

} // namespace standee
