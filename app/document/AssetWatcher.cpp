#include "app/document/AssetWatcher.h"

#include "app/codecs/Images.h"
#include "app/codecs/Models.h"
#include "app/import/GridChanges.h"
#include "app/import/Importer.h"
#include "app/import/Sheets.h"
#include "core/assets/Glb.h"
#include "core/base/Files.h"

#include <QFileInfo>
#include <QGuiApplication>

#include <set>

namespace standee {
namespace fs = std::filesystem;
namespace {

/// Programs write a file in pieces, and a sheet as two files, so changes are debounced.
constexpr int debounceMs = 120, longestWaitMs = 500;

bool hasSameContents(const Asset& a, const Asset& b) {
    return a.path == b.path && a.source == b.source && a.frames == b.frames && a.clips == b.clips;
}

/// Whether the asset may depend on files that it does not name, such as a model's textures or a sheet's other pages.
bool hasDependencies(const Asset& asset) {
    switch (asset.type) {
    case AssetType::Model:
        return !asset.isBuiltin() || !asset.source.empty();
    case AssetType::Image:
    case AssetType::Prefab:
    case AssetType::Font:
    case AssetType::Unknown:
        break;
    }
    return !asset.source.empty();
}

std::set<fs::path> ownFiles(Asset asset, const fs::path& folder) {
    std::set<fs::path> files;
    for (const std::string* path : asset.filePaths())
        files.insert(resolvePath(folder, *path));
    return files;
}

/// The nearest folder that exists. Only a watch on the folder notices an atomic save, or a deleted file that returns.
QString nearestFolder(const fs::path& file) {
    fs::path folder = file.parent_path();
    while (folder.has_relative_path() && !QFileInfo::exists(toQt(folder)))
        folder = folder.parent_path();
    return toQt(folder);
}

/// The sliced assets whose frames must change to fit the images that were read again.
std::vector<Asset> refittedSheets(const Document& document, const DecodedFiles& decoded) {
    std::vector<Asset> sheets;
    for (const Shared<Asset>& asset : document.scene().header().assets) {
        if (!isSliceable(*asset) || asset->frames.empty() || asset->bakedImage)
            continue;
        const auto image = decoded.images.find(resolvePath(document.assetFolder(), asset->path));
        if (image == decoded.images.end() || !image->second)
            continue;
        const AssetLibrary& library = document.assets();
        const Image* before =
            library.whyUnreadable(asset->id) ? nullptr : &library.sheet(asset->id).pictures().front().page();
        if (std::vector<Frame> frames = refittedFrames(*asset, before, **image->second); frames != asset->frames)
            sheets.emplace_back(*asset).frames = std::move(frames);
    }
    return sheets;
}

} // namespace

struct AssetWatcher::ScanResult {
    std::vector<WatchedAsset> watched;
    std::vector<fs::path> changed;
    DecodedFiles decoded;
    /// Pairs of an asset before the scan and the same asset with its sheet read again.
    std::vector<std::pair<Shared<Asset>, Asset>> refreshed;
    QStringList messages;
};

AssetWatcher::AssetWatcher(Document& document) : m_document(document) {
    m_debounce.setSingleShot(true);
    connect(&m_debounce, &QTimer::timeout, this, &AssetWatcher::checkFiles);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &AssetWatcher::scheduleCheck);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &AssetWatcher::scheduleCheck);
    // A network drive sends no notifications, nor does a folder whose parent is moved, so check on activation too.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &AssetWatcher::scheduleCheck);
    connect(&document, &Document::changed, this, [this](const Changes& changes) {
        if (changes.replaced) {
            m_task.cancel();
            m_watched.clear();
        }
        if (changes.assets || changes.replaced)
            checkFiles();
    });
}

AssetWatcher::Stamp AssetWatcher::stampOf(const fs::path& file) {
    const QFileInfo info(toQt(file));
    return {info.size(), info.lastModified(), info.metadataChangeTime()};
}

void AssetWatcher::scheduleCheck() {
    if (!m_debounce.isActive())
        m_sinceFirstChange.start();
    if (m_sinceFirstChange.elapsed() < longestWaitMs)
        m_debounce.start(debounceMs);
}

void AssetWatcher::checkFiles() {
    if (m_task.isRunning() || m_document.isInGesture()) {
        scheduleCheck();
        return;
    }
    const fs::path& folder = m_document.assetFolder();
    std::map<std::string, WatchedAsset> earlier = std::exchange(m_watched, {});
    std::vector<WatchedAsset> toRescan;
    for (const auto& asset : m_document.scene().header().assets) {
        const bool isKnown = earlier.contains(asset->id);
        const bool isNew = !isKnown || !hasSameContents(*earlier[asset->id].asset, *asset);
        WatchedAsset watched{asset, isNew ? Stamps() : earlier[asset->id].stamps};
        if (isNew)
            for (const fs::path& file : ownFiles(*asset, folder)) {
                const Stamps& old = earlier[asset->id].stamps;
                watched.stamps[file] = old.contains(file) ? old.at(file) : stampOf(file);
            }
        // A model that the opening did not wait for is read now, as if its file had changed.
        if (asset->type == AssetType::Model && !asset->isBuiltin() && !isKnown &&
            m_document.assets().whyUnreadable(asset->id))
            watched.stamps[resolvePath(folder, asset->path)] = {};
        const auto isChanged = [](const auto& entry) { return stampOf(entry.first) != entry.second; };
        if ((isNew && hasDependencies(*asset)) || std::ranges::any_of(watched.stamps, isChanged))
            toRescan.push_back(watched);
        m_watched[asset->id] = std::move(watched);
    }
    updateWatchedPaths({});
    if (toRescan.empty())
        return;
    const auto read = [toRescan, folder](const TaskContext& task) {
        ScanResult scan;
        for (const WatchedAsset& each : toRescan)
            if (!task.isCancelled())
                scan.watched.push_back(rescan(each, folder, task.stopToken(), scan));
        return scan;
    };
    m_task.start<ScanResult>(read, [this](Result<ScanResult> scan) {
        if (scan)
            apply(std::move(*scan));
        else
            m_document.notify(toQt(scan.error()));
    });
}

AssetWatcher::WatchedAsset AssetWatcher::rescan(const WatchedAsset& before, const fs::path& folder,
                                                const std::stop_token& stop, ScanResult& scan) {
    // Stamps are taken before the reading, so that a write during it is noticed.
    WatchedAsset now = before;
    std::set<fs::path> changed;
    for (auto& [file, stamp] : now.stamps)
        if (const Stamp old = std::exchange(stamp, stampOf(file)); old != stamp)
            changed.insert(file);
    const auto watch = [&now](const auto& files) {
        for (const fs::path& file : files)
            now.stamps.try_emplace(file, stampOf(file));
    };
    scan.changed.insert(scan.changed.end(), changed.begin(), changed.end());

    const Asset& asset = *before.asset;
    switch (asset.type) {
    case AssetType::Model: {
        const fs::path file = resolvePath(folder, asset.path);
        const auto model = convertModel(file, stop);
        if (model)
            watch(model->files);
        if (!changed.empty()) {
            scan.changed.push_back(file);
            scan.decoded.models.emplace(file, shared(model ? readGlb(model->glb) : model.error()));
        }
        return now;
    }
    case AssetType::Image:
    case AssetType::Prefab:
    case AssetType::Font:
    case AssetType::Unknown:
        break;
    }
    const fs::path source = resolvePath(folder, asset.source);
    if (!asset.source.empty()) {
        if (const auto sheet = readSheet(source))
            watch(sheet->descriptors);
        if (const Result<Asset> fresh = refreshed(asset, folder); fresh && *fresh != asset) {
            scan.refreshed.emplace_back(before.asset, *fresh);
            now.asset = *fresh;
            watch(ownFiles(*fresh, folder));
        } else if (!fresh && changed.contains(source)) {
            scan.messages.append(toQt(fresh.error()));
        }
    }
    for (const fs::path& file : ownFiles(*now.asset, folder))
        if (changed.contains(file) && !isSheetName(file) && !scan.decoded.images.contains(file))
            scan.decoded.images.emplace(file, shared(readImageFile(file)));
    return now;
}

void AssetWatcher::apply(ScanResult scan) {
    for (WatchedAsset& watched : scan.watched)
        m_watched[watched.asset->id] = std::move(watched);
    updateWatchedPaths(scan.changed);

    std::vector<Asset> fresh = refittedSheets(m_document, scan.decoded);
    for (const Asset& sheet : fresh)
        scan.messages.append(Tr::tr("%1 has changed, and was sliced again. Save the scene for the game to see it.")
                                 .arg(toQt(sheet.path)));
    for (const auto& [old, refreshed] : scan.refreshed)
        // An asset that was edited during the scan is skipped. It differs from its watched copy, so it is scanned
        // again.
        if (const Asset* asset = m_document.scene().header().asset(old->id); asset && *asset == *old) {
            fresh.push_back(refreshed);
            scan.messages.append(Tr::tr("%1 has changed, and was read again. Save the scene for the game to see it.")
                                     .arg(toQt(asset->source)));
        }
    if (!scan.changed.empty() || !fresh.empty())
        m_document.reload(scan.changed, std::move(scan.decoded), fresh);
    if (!scan.messages.empty())
        m_document.notify(scan.messages.join('\n'));
    scheduleCheck();
}

void AssetWatcher::updateWatchedPaths(const std::vector<fs::path>& replaced) {
    QSet<QString> wanted;
    for (const auto& [id, watched] : m_watched)
        for (const auto& [file, stamp] : watched.stamps) {
            wanted.insert(nearestFolder(file));
            if (std::get<1>(stamp).isValid())
                wanted.insert(toQt(file));
        }
    // A watch follows the old file when a new one replaces it, so it has to be added again.
    QSet<QString> outdated;
    for (const fs::path& file : replaced)
        outdated << toQt(file) << nearestFolder(file);
    for (const QString& path : m_watcher.files() + m_watcher.directories())
        if (outdated.contains(path) || !wanted.remove(path))
            m_watcher.removePath(path);
    if (!wanted.empty())
        m_watcher.addPaths(wanted.values());
}

} // namespace standee
