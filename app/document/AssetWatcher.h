#pragma once

#include "app/base/BackgroundTask.h"
#include "app/document/Document.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QFileSystemWatcher>
#include <QTimer>

namespace standee {

/// Keeps a document's assets up to date with their files, which it reads again on another thread.
class AssetWatcher : public QObject {
public:
    explicit AssetWatcher(Document& document);

private:
    /// Differs whenever the file has been written, replaced, removed or brought back.
    using Stamp = std::tuple<qint64, QDateTime, QDateTime>;
    using Stamps = std::map<std::filesystem::path, Stamp>;

    /// An asset, and the stamps that its files had at the last check.
    struct WatchedAsset {
        Shared<Asset> asset;
        Stamps stamps;
    };
    struct ScanResult;

    static Stamp stampOf(const std::filesystem::path& file);
    static WatchedAsset rescan(const WatchedAsset& before, const std::filesystem::path& folder,
                               const std::stop_token& stop, ScanResult& scan);

    void scheduleCheck();
    void checkFiles();
    void apply(ScanResult scan);
    void updateWatchedPaths(const std::vector<std::filesystem::path>& replaced);

    Document& m_document;
    std::map<std::string, WatchedAsset> m_watched;
    QFileSystemWatcher m_watcher;
    QTimer m_debounce;
    QElapsedTimer m_sinceFirstChange;
    BackgroundTask m_task;
};

} // namespace standee
