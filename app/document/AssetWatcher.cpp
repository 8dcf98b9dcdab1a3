#include "app/document/AssetWatcher.h"

#include "app/codecs/Images.h"
#include "app/codecs/Models.h"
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

/// A program writes a file in pieces, and a sheet as two files, so a look waits until they have been quiet.
constexpr int quietMs = 120, longestWaitMs = 500;

bool hasSameContents(const Asset& a, const Asset& b) {
    return a.path == b.path && a.source == b.source && a.frames == b.frames && a.clips == b.clips;
}

std::set<fs::path> ownFiles(Asset asset, const fs::path& folder) {
    std::set<fs::path> files;
    for (const std::string* path : asset.filePaths())
        files.insert(resolvePath(folder, *path));
    return files;
}

/// A save by renaming, and a file that comes back, show only in the folder.
QString nearestFolder(const fs::path& file) {
    fs::path folder = file.parent_path();
    while (folder.has_relative_path() && !QFileInfo::exists(toQt(folder)))
        folder = folder.parent_path();
    return toQt(folder);
}

} // namespace

struct AssetWatcher::Findings {
    std::vector<Known> known;
    std::vector<fs::path> changed;
    DecodedFiles decoded;
    /// Each as it was, and with what its source holds now.
    std::vector<std::pair<Shared<Asset>, Asset>> refreshed;
    QStringList messages;
};

AssetWatcher::AssetWatcher(Document& document) : m_document(document) {
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &AssetWatcher::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &AssetWatcher::lookSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &AssetWatcher::lookSoon);
    // A network drive tells of nothing, and neither does a folder whose parent is moved.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &AssetWatcher::lookSoon);
    connect(&document, &Document::changed, this, [this](const Changes& changes) {
        if (changes.replaced) {
            m_job.reset();
            m_known.clear();
        }
        if (changes.assets || changes.replaced)
            look();
    });
}

AssetWatcher::Stamp AssetWatcher::stampOf(const fs::path& file) {
    const QFileInfo info(toQt(file));
    return {info.size(), info.lastModified(), info.metadataChangeTime()};
}

void AssetWatcher::lookSoon() {
    if (!m_pause.isActive())
        m_waiting.start();
    if (m_waiting.elapsed() < longestWaitMs)
        m_pause.start(quietMs);
}

void AssetWatcher::look() {
    if (m_job || m_document.isInGesture()) {
        lookSoon();
        return;
    }
    const fs::path& folder = m_document.assetFolder();
    std::map<std::string, Known> earlier = std::exchange(m_known, {});
    std::vector<Known> doubtful;
    for (const auto& asset : m_document.scene().header().assets) {
        const bool isNew = !earlier.contains(asset->id) || !hasSameContents(*earlier[asset->id].asset, *asset);
        Known known{asset, isNew ? Stamps() : earlier[asset->id].stamps};
        if (isNew)
            for (const fs::path& file : ownFiles(*asset, folder)) {
                const Stamps& old = earlier[asset->id].stamps;
                known.stamps[file] = old.contains(file) ? old.at(file) : stampOf(file);
            }
        const bool hasMoreFiles = !asset->source.empty() || (asset->type == AssetType::Model && !asset->isBuiltin());
        const auto isChanged = [](const auto& entry) { return stampOf(entry.first) != entry.second; };
        if ((isNew && hasMoreFiles) || std::ranges::any_of(known.stamps, isChanged))
            doubtful.push_back(known);
        m_known[asset->id] = std::move(known);
    }
    watchKnownFiles({});
    if (doubtful.empty())
        return;
    const auto read = [this, doubtful, folder](const std::stop_token& stop) -> Job::Finish {
        Findings findings;
        for (const Known& each : doubtful)
            if (!stop.stop_requested())
                findings.known.push_back(survey(each, folder, stop, findings));
        return [this, findings] { apply(findings); };
    };
    m_job = std::make_unique<Job>(read, [this](const QString& cause) {
        m_job.reset();
        m_document.tell(cause);
    });
}

AssetWatcher::Known AssetWatcher::survey(const Known& before, const fs::path& folder, const std::stop_token& stop,
                                         Findings& findings) {
    // Stamps are taken before the reading, so that a write during it is noticed.
    Known now = before;
    std::set<fs::path> changed;
    for (auto& [file, stamp] : now.stamps)
        if (const Stamp old = std::exchange(stamp, stampOf(file)); old != stamp)
            changed.insert(file);
    const auto note = [&now](const auto& files) {
        for (const fs::path& file : files)
            now.stamps.try_emplace(file, stampOf(file));
    };
    findings.changed.insert(findings.changed.end(), changed.begin(), changed.end());

    const Asset& asset = *before.asset;
    if (asset.type == AssetType::Model) {
        const fs::path file = resolvePath(folder, asset.path);
        const auto model = convertModel(file, stop);
        if (model)
            note(model->files);
        if (!changed.empty()) {
            findings.changed.push_back(file);
            findings.decoded.models.emplace(file, shared(model ? readGlb(model->glb) : model.error()));
        }
        return now;
    }
    const fs::path source = resolvePath(folder, asset.source);
    if (!asset.source.empty()) {
        if (const auto sheet = readSheet(source))
            note(sheet->descriptors);
        if (const Result<Asset> fresh = refreshed(asset, folder); fresh && *fresh != asset) {
            findings.refreshed.emplace_back(before.asset, *fresh);
            now.asset = *fresh;
            note(ownFiles(*fresh, folder));
        } else if (!fresh && changed.contains(source)) {
            findings.messages.append(toQt(fresh.error()));
        }
    }
    for (const fs::path& file : ownFiles(*now.asset, folder))
        if (changed.contains(file) && !isSheetName(file) && !findings.decoded.images.contains(file))
            findings.decoded.images.emplace(file, shared(readImageFile(file)));
    return now;
}

void AssetWatcher::apply(Findings findings) {
    m_job.reset();
    for (Known& known : findings.known)
        m_known[known.asset->id] = std::move(known);
    watchKnownFiles(findings.changed);

    std::vector<Asset> fresh;
    for (const auto& [old, refreshed] : findings.refreshed)
        // One that was edited meanwhile differs from what is known, and is looked at again.
        if (const Asset* asset = m_document.scene().header().asset(old->id); asset && *asset == *old) {
            fresh.push_back(refreshed);
            findings.messages.append(
                Tr::tr("%1 has changed, and was read again. Save the scene for the game to see it.")
                    .arg(toQt(asset->source)));
        }
    if (!findings.changed.empty() || !fresh.empty())
        m_document.reload(findings.changed, std::move(findings.decoded), fresh);
    if (!findings.messages.empty())
        m_document.tell(findings.messages.join('\n'));
    lookSoon();
}

void AssetWatcher::watchKnownFiles(const std::vector<fs::path>& replaced) {
    QSet<QString> wanted;
    for (const auto& [id, known] : m_known)
        for (const auto& [file, stamp] : known.stamps) {
            wanted.insert(nearestFolder(file));
            if (std::get<1>(stamp).isValid())
                wanted.insert(toQt(file));
        }
    // A watch stays with the file that was there, even when another takes its name.
    QSet<QString> outdated;
    for (const fs::path& file : replaced)
        outdated << toQt(file) << nearestFolder(file);
    for (const QString& watched : m_watcher.files() + m_watcher.directories())
        if (outdated.contains(watched) || !wanted.remove(watched))
            m_watcher.removePath(watched);
    if (!wanted.empty())
        m_watcher.addPaths(wanted.values());
}

} // namespace standee
