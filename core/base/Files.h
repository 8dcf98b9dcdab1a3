#pragma once

#include "core/base/Result.h"

#include <filesystem>
#include <optional>

namespace standee {

/// Text here is UTF-8. On Windows, a path's own conversions from and to std::string would take it for the code page.
std::filesystem::path pathFromUtf8(std::string_view text);
/// With `/` between its parts.
std::string utf8Of(const std::filesystem::path& path);

/// The file's bytes. The error gives the cause alone, and the caller names the file.
Result<std::string> readFile(const std::filesystem::path& path);

/// Takes off a byte-order mark, and converts from UTF-16 or UTF-32.
Result<std::string> toUtf8(std::string bytes);

/// readFile, then toUtf8.
Result<std::string> readTextFile(const std::filesystem::path& path);

/// `path` when it exists, or else an existing one that differs from it in letter case alone.
std::optional<std::filesystem::path> anySpelling(const std::filesystem::path& path);

bool isDataUri(std::string_view path);

/// The file that a path in a scene means, which may be absolute or written with `\`.
std::filesystem::path resolvePath(const std::filesystem::path& folder, std::string written);

/// How a scene in `folder` writes the path of `file`.
std::string writtenPath(const std::filesystem::path& folder, const std::filesystem::path& file);

} // namespace standee
