#pragma once

#include <cstdint>
#include <filesystem>

namespace standee {

/// A file's size and modification time, for detecting that another program has changed it.
struct FileStamp {
    /// −1 when there is no such file.
    int64_t size = -1;
    /// In the ticks of the file system's clock.
    int64_t written = 0;

    static FileStamp of(const std::filesystem::path& file) {
        std::error_code noSize, noTime;
        const FileStamp stamp{static_cast<int64_t>(std::filesystem::file_size(file, noSize)),
                              std::filesystem::last_write_time(file, noTime).time_since_epoch().count()};
        return noSize || noTime ? FileStamp() : stamp;
    }

    bool exists() const { return size >= 0; }
    bool operator==(const FileStamp&) const = default;
};

} // namespace standee
