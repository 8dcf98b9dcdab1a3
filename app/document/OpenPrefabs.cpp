#include "app/document/OpenPrefabs.h"

#include "app/import/Grid.h"
#include "core/base/Files.h"
#include "core/format/SceneWriter.h"
#include "core/scene/AssetPaths.h"

namespace standee {
namespace fs = std::filesystem;
namespace {

std::string textOfPrefab(const PrefabVersion& prefab) {
    if (!prefab || prefab->map)
        return {};
    const std::optional<Scene>& scene = prefab->scene;
    return scene ? sceneText(*scene) : std::string();
}

/// Read from one descriptor, or sliced from one image into cells of one size.
bool isSameSheet(const Asset& one, const Asset& other) {
    if (!one.source.empty() || !other.source.empty())
        return one.source == other.source;
    const auto cellOf = [](const Asset& asset) {
        return asset.frames.empty() ? glm::ivec2(0) : glm::ivec2(asset.frames[0].rect.z, asset.frames[0].rect.w);
    };
    return pathFromUtf8(one.path).lexically_normal() == pathFromUtf8(other.path).lexically_normal() &&
           cellOf(one) == cellOf(other);
}

} // namespace

void OpenPrefabs::takeFrom(const Header& header) {
    for (const auto& [key, version] : header.prefabs) {
        // No edit changes a map, so a version that differs from the known one is an old one, which an undo has kept.
        if (version->map)
            continue;
        if (!m_entries.contains(key))
            reload(key);
        put(key, version);
    }
    takeLoaded(header);
}

void OpenPrefabs::takeLoaded(const Header& header) {
    for (const auto& [key, version] : header.prefabs)
        if (!m_entries.contains(key)) {
            put(key, version);
            markSaved(key);
        }
}

void OpenPrefabs::giveTo(Header& header) const {
    for (const auto& [key, entry] : m_entries)
        header.prefabs[key] = entry.version;
}

void OpenPrefabs::put(const std::string& key, PrefabVersion version) {
    if (Entry& entry = m_entries[key]; entry.version != version) {
        entry.text = textOfPrefab(version);
        entry.version = std::move(version);
    }
}

void OpenPrefabs::reload(const std::string& key) {
    // The stamp is taken first, so that a write during the reading is noticed.
    const FileStamp stamp = FileStamp::of(pathFromUtf8(key));
    std::map<fs::path, FileStamp> sources = m_entries[key].sources;
    for (auto& source : sources)
        source.second = FileStamp::of(source.first);
    put(key, readPrefabFile(key));
    markSaved(key);
    Entry& entry = m_entries[key];
    entry.stamp = stamp;
    // A reading that failed has not come to all of the map's files, and any of them may be the one that mends it.
    for (const auto& source : sources)
        if (!entry.version->scene || entry.sources.contains(source.first))
            entry.sources[source.first] = source.second;
}

std::vector<std::string> OpenPrefabs::reloadAllFrom(const fs::path& file) {
    std::vector<std::string> keys;
    for (const auto& entry : m_entries)
        if (entry.first == utf8Of(file) || entry.second.sources.contains(file))
            keys.push_back(entry.first);
    for (const std::string& key : keys) {
        const Entry before = m_entries.at(key);
        reload(key);
        // A file that has been emptied or damaged leaves the editor with the only good version, which is then unsaved.
        if (!m_entries.at(key).version->scene && !before.text.empty() && file.extension() == ".standee" &&
            FileStamp::of(file).exists())
            restore(key, before.version, before.stamp);
    }
    return keys;
}

void OpenPrefabs::restore(const std::string& key, PrefabVersion version, const FileStamp& stamp) {
    reload(key);
    put(key, std::move(version));
    m_entries[key].stamp = stamp;
}

void OpenPrefabs::markSaved(const std::string& key) {
    Entry& entry = m_entries.at(key);
    entry.savedText = entry.text;
    entry.stamp = FileStamp::of(pathFromUtf8(key));
    entry.sources.clear();
    for (const fs::path& source : entry.version->sources)
        entry.sources[source] = FileStamp::of(source);
}

void OpenPrefabs::collectUsed(const Header& header, const fs::path& folder, std::set<std::string>& keys) const {
    std::vector<std::string> waiting;
    for (const Shared<Asset>& asset : header.assets)
        if (asset->type == AssetType::Prefab)
            waiting.push_back(prefabKey(folder, *asset));
    while (!waiting.empty()) {
        const std::string key = waiting.back();
        waiting.pop_back();
        const auto found = m_entries.find(key);
        if (found == m_entries.end() || !keys.insert(key).second)
            continue;
        const std::optional<Scene>& scene = found->second.version->scene;
        if (!scene)
            continue;
        // A project's prefab lists every other prefab of that project, and the level's header has named those already.
        for (const Shared<Asset>& asset : scene->header().assets)
            if (asset->type == AssetType::Prefab && !(asset->inProject && header.asset(asset->id)))
                waiting.push_back(prefabKey(pathFromUtf8(key).parent_path(), *asset));
    }
}

void OpenPrefabs::move(const std::string& key, const fs::path& file) {
    if (m_entries.at(key).version->map)
        return;
    const std::string moved = prefabKey(file.parent_path(), utf8Of(file.filename()));
    m_moves.erase(moved);
    m_moves[key] = moved;
    m_entries.erase(moved);
    for (const auto& entry : Entries(m_entries))
        put(entry.first == key ? moved : entry.first, movedVersion(entry.first, entry.second.version));
    m_entries.erase(key);
}

void OpenPrefabs::followMoves(Header& header, const fs::path& folder) const {
    if (m_moves.empty())
        return;
    followMovesInAssets(header, folder);
    for (const auto& prefab : decltype(header.prefabs)(header.prefabs)) {
        const std::string& key = prefab.first;
        const PrefabVersion& version = prefab.second;
        const std::string place = placeOf(key);
        if (place != key)
            header.prefabs.erase(key);
        // A version under an old key was put there by an undo, so it replaces the one under the new key.
        if (const PrefabVersion moved = movedVersion(key, version); place != key || header.prefabs[key] == version)
            header.prefabs[place] = moved;
    }
}

std::string OpenPrefabs::placeOf(std::string key) const {
    while (m_moves.contains(key))
        key = m_moves.at(key);
    return key;
}

PrefabVersion OpenPrefabs::movedVersion(const std::string& key, const PrefabVersion& version) const {
    const fs::path from = pathFromUtf8(key).parent_path(), to = pathFromUtf8(placeOf(key)).parent_path();
    return editedPrefab(version, [&](Transaction& transaction) {
        transaction.updateHeader([&](Header& header) {
            if (from != to)
                header = rebased(header, from, to);
            followMovesInAssets(header, to);
        });
    });
}

void OpenPrefabs::followMovesInAssets(Header& header, const fs::path& folder) const {
    for (Shared<Asset>& asset : header.assets)
        if (asset->type == AssetType::Prefab && m_moves.contains(prefabKey(folder, asset->path)))
            asset.edit().path = writtenPath(folder, pathFromUtf8(placeOf(prefabKey(folder, asset->path))));
}

PrefabVersion editedPrefab(const PrefabVersion& prefab, const std::function<void(Transaction&)>& change) {
    if (prefab->map)
        return prefab;
    auto copy = std::make_shared<PrefabFile>(*prefab);
    std::optional<Scene>& scene = copy->scene;
    if (!scene || !editWithoutUndo(*scene, change))
        return prefab;
    scene->takeChanges();
    // The order is cached on first use. Filling it now lets several threads read the prefab.
    scene->documentOrder();
    return copy;
}

void refreshSheetsOfPrefabs(Header& header, const fs::path& folder, const std::vector<Asset>& sheets) {
    for (const Asset& sheet : sheets)
        for (auto& entry : header.prefabs) {
            const Asset fresh = rebased(sheet, folder, pathFromUtf8(entry.first).parent_path());
            entry.second = editedPrefab(entry.second, [&fresh](Transaction& transaction) {
                transaction.updateHeader([&fresh](Header& own) {
                    for (Shared<Asset>& asset : own.assets)
                        if (!asset->inProject && isSameSheet(*asset, fresh)) {
                            asset.edit().path = fresh.path;
                            std::vector<Frame> frames = fresh.frames;
                            keepShapes(frames, asset->frames);
                            asset.edit().frames = frames;
                            std::erase_if(asset.edit().clips, [](const Clip& clip) { return clip.imported; });
                            for (const Clip& clip : fresh.clips)
                                if (clip.imported)
                                    asset.edit().clips.push_back(clip);
                        }
                });
            });
        }
}

bool editWithoutUndo(Scene& scene, const std::function<void(Transaction&)>& change) {
    Transaction transaction(scene);
    change(transaction);
    return !transaction.commit().empty();
}

} // namespace standee
