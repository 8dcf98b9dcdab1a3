#include "render/runtimes/cpp/GameFiles.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/format/ProjectFile.h"

namespace standee::runtime {
namespace {

const std::filesystem::path& packedFolder() {
    static const std::filesystem::path folder = absolutePath("/(packed)");
    return folder;
}

/// The root of a path, with any ".." that it starts with.
std::filesystem::path startOf(const std::filesystem::path& path) {
    std::filesystem::path start = path.root_path();
    for (const std::filesystem::path& part : path.lexically_normal().relative_path())
        if (part == "..")
            start /= part;
    return start;
}

} // namespace

std::filesystem::path absolutePath(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::absolute(path, error);
    return error ? path : absolute;
}

FileStamp FileStamp::of(const std::filesystem::path& file) {
    std::error_code error;
    const auto written = std::filesystem::last_write_time(file, error);
    return error ? FileStamp() : FileStamp{written, std::filesystem::file_size(file, error)};
}

void WatchedFiles::restamp() {
    for (auto& entry : m_stamps)
        entry.second = FileStamp::of(entry.first);
}

bool WatchedFiles::poll(const std::filesystem::path& first) {
    const auto hasChanged = [](const auto& entry) { return FileStamp::of(entry.first) != entry.second; };
    if (const auto found = m_stamps.find(first); found != m_stamps.end() && hasChanged(*found))
        return true;
    constexpr size_t filesForOnePoll = 8;
    auto next = m_stamps.upper_bound(m_lastPolled);
    for (size_t count = std::min(filesForOnePoll, m_stamps.size()); count > 0; --count, ++next) {
        next = next == m_stamps.end() ? m_stamps.begin() : next;
        m_lastPolled = next->first;
        if (hasChanged(*next))
            return true;
    }
    return false;
}

GameFiles::GameFiles(Scene::FileReader read, const std::filesystem::path& path)
    : m_read(std::move(read)), m_root(startOf(path)) {
    if (!m_read)
        throw Error(Text::tr("the function that reads files is empty").str());
}

std::filesystem::path GameFiles::locate(const std::filesystem::path& path) {
    std::filesystem::path located = packedFolder();
    for (const std::filesystem::path& part : path.lexically_normal().relative_path())
        if (part != "..")
            located /= part;
    return located;
}

bool GameFiles::exists(const std::filesystem::path& file) const {
    std::error_code ignored;
    return isPacked() ? static_cast<bool>(read(file)) : std::filesystem::exists(file, ignored);
}

bool GameFiles::isFolder(const std::filesystem::path& path) const {
    std::error_code ignored;
    return isPacked() ? path.extension() != ".standee" && !isProjectFile(path)
                      : std::filesystem::is_directory(path, ignored);
}

FileSource GameFiles::serve(WatchedFiles* watched) {
    return FileSource([this, watched](const std::filesystem::path& file) {
        // Taken first, the stamp misses no change that is made while the file is read.
        const FileStamp stamp = isPacked() ? FileStamp() : FileStamp::of(file);
        if (watched)
            watched->add(absolutePath(file), stamp);
        Result<std::string> bytes = read(file);
        if (bytes && file.extension() != ".standee")
            m_versions[utf8Of(file)] = {stamp, std::hash<std::string>()(*bytes)};
        return bytes;
    });
}

void GameFiles::watchAssets(const Header& header, const std::filesystem::path& folder, WatchedFiles& watched) const {
    for (const Shared<Asset>& each : header.assets) {
        Asset asset = *each;
        for (const std::string* path : asset.filePaths()) {
            const std::filesystem::path file = resolvePath(folder, *path);
            if (const auto known = m_versions.find(utf8Of(file)); known != m_versions.end())
                watched.add(file, known->second.stamp);
        }
    }
}

void GameFiles::forgetIf(const auto& isStale) {
    for (auto& entry : m_versions)
        if (const std::string& key = entry.first; (m_assets->pages.contains(key) || m_assets->models.contains(key)) &&
                                                  isStale(pathFromUtf8(key), entry.second)) {
            m_assets->pages.erase(key);
            m_assets->models.erase(key);
        }
}

void GameFiles::forgetReplaced() {
    if (!isPacked())
        forgetIf([](const std::filesystem::path& file, const Version& version) {
            const FileStamp stamp = FileStamp::of(file);
            return stamp != version.stamp && stamp != FileStamp();
        });
}

void GameFiles::forgetChanged() {
    forgetIf([this](const std::filesystem::path& file, Version& version) {
        version.stamp = isPacked() ? FileStamp() : FileStamp::of(file);
        const Result<std::string> bytes = read(file);
        return !bytes || std::hash<std::string>()(*bytes) != version.hash;
    });
}

Result<std::string> GameFiles::read(const std::filesystem::path& file) const {
    if (!isPacked())
        return readFromDisk(file);
    std::optional<std::string> bytes =
        m_read(utf8Of(m_root / file.lexically_normal().lexically_relative(packedFolder())));
    if (!bytes)
        return Text::tr("there is no such file");
    if (bytes->size() > limits::fileBytes)
        return Text::tr("the file is larger than the limit of 1 GiB");
    return std::move(*bytes);
}

} // namespace standee::runtime
