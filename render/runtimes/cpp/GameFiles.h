#pragma once

#include "core/assets/SharedAssets.h"
#include "core/base/FileSource.h"
#include "core/scene/Header.h"

#include <standee/Runtime.h>

namespace standee::runtime {

/// What tells cheaply that a file on the disk has changed.
struct FileStamp {
    /// The default for a file that is missing.
    static FileStamp of(const std::filesystem::path& file);

    std::filesystem::file_time_type time;
    uintmax_t size = 0;
    bool operator==(const FileStamp&) const = default;
};

/// The files of one level, as they were when it last read them.
class WatchedFiles {
public:
    /// One that is there already keeps its stamp.
    void add(const std::filesystem::path& file, const FileStamp& stamp) { m_stamps.try_emplace(file, stamp); }
    void add(const WatchedFiles& others) { m_stamps.insert(others.m_stamps.begin(), others.m_stamps.end()); }
    /// Takes each file as it is now.
    void restamp();
    /// Looks at `first`, and at a few of the others in turn, so that a call costs the same however many there are.
    bool poll(const std::filesystem::path& first);

private:
    std::map<std::filesystem::path, FileStamp> m_stamps;
    std::filesystem::path m_lastPolled;
};

/// Where the levels of one game get their files: the disk, or the game's callback. It keeps what they have decoded.
class GameFiles {
public:
    /// The disk.
    GameFiles() = default;
    /// `path` is what the game has asked to load.
    GameFiles(Scene::FileReader read, const std::filesystem::path& path);

    bool isPacked() const { return m_read != nullptr; }
    /// The absolute path by which a packed file is known. It lies in a folder that is not on the disk.
    static std::filesystem::path locate(const std::filesystem::path& path);
    bool exists(const std::filesystem::path& file) const;
    bool isFolder(const std::filesystem::path& path) const;

    /// Serves readFile while the result lives, and adds each file that is asked for to `watched`.
    FileSource serve(WatchedFiles* watched = nullptr);
    /// Adds the files of these assets, which may have been decoded for another level.
    void watchAssets(const Header& header, const std::filesystem::path& folder, WatchedFiles& watched) const;

    const std::shared_ptr<SharedAssets>& assets() const { return m_assets; }
    /// Drops the decoded files that are on the disk with another stamp.
    void forgetReplaced();
    /// Reads the decoded files again, and drops those that are gone or have other bytes.
    void forgetChanged();

private:
    struct Version {
        FileStamp stamp;
        size_t hash = 0;
    };

    Result<std::string> read(const std::filesystem::path& file) const;
    /// `isStale` takes a path and its Version&.
    void forgetIf(const auto& isStale);

    Scene::FileReader m_read;
    /// What the packed folder stands for in the game's own paths: their root, or the ".." that they start with.
    std::filesystem::path m_root;
    std::shared_ptr<SharedAssets> m_assets = std::make_shared<SharedAssets>();
    /// By the keys of m_assets.
    std::map<std::string, Version> m_versions;
};

/// For files that are read later, when the game may have changed its working folder.
std::filesystem::path absolutePath(const std::filesystem::path& path);

} // namespace standee::runtime
