#include "core/prefab/PrefabFiles.h"

#include "core/base/Files.h"
#include "core/format/SceneReader.h"
#include "core/property/References.h"

#include <set>

namespace standee {

std::string prefabKey(const std::filesystem::path& folder, const std::string& path) {
    std::error_code error;
    const std::filesystem::path file = std::filesystem::absolute(resolvePath(folder, path), error);
    const std::filesystem::path real = std::filesystem::weakly_canonical(file, error);
    return (error ? file : real).string();
}

std::shared_ptr<const PrefabFile> readPrefabFile(const std::filesystem::path& file) {
    LoadedScene loaded = readSceneFile(file);
    return sealed({std::move(loaded.scene), std::move(loaded.diagnostics)});
}

std::shared_ptr<const PrefabFile> makePrefabFile(Header header, std::vector<Node> nodes) {
    header.prefabs.clear();
    return sealed({Scene(std::move(header), std::move(nodes))});
}

const Scene* prefabSceneOf(const Header& header, const std::filesystem::path& folder, const std::string& asset) {
    const Asset* declared = header.asset(asset);
    if (!declared || declared->type != AssetType::Prefab)
        return nullptr;
    const auto found = header.prefabs.find(prefabKey(folder, declared->path));
    if (found == header.prefabs.end())
        return nullptr;
    const std::optional<Scene>& scene = found->second->scene;
    return scene ? &*scene : nullptr;
}

std::vector<Slot> partsOf(const Scene& prefab) {
    std::vector<bool> isLeftOut(prefab.slotCount());
    std::vector<Slot> parts;
    for (const Slot slot : prefab.documentOrder()) {
        isLeftOut[slot] = prefab[slot].as<Camera>() || isLeftOut[prefab.parentOf(slot)];
        if (!isLeftOut[slot])
            parts.push_back(slot);
    }
    return parts;
}

void loadPrefabs(Header& header, const std::filesystem::path& folder) {
    std::vector<std::string> waiting;
    std::set<std::string> seen;
    const auto want = [&](const Asset* asset, const std::filesystem::path& base) {
        if (!asset || asset->type != AssetType::Prefab)
            return;
        if (std::string key = prefabKey(base, asset->path); seen.insert(key).second)
            waiting.push_back(std::move(key));
    };
    for (const Shared<Asset>& asset : header.assets)
        want(&*asset, folder);
    while (!waiting.empty()) {
        const std::filesystem::path file = waiting.back();
        waiting.pop_back();
        std::shared_ptr<const PrefabFile>& prefab = header.prefabs[file.string()];
        if (!prefab)
            prefab = readPrefabFile(file);
        const std::optional<Scene>& scene = prefab->scene;
        if (!scene)
            continue;
        // A project's prefab sees every prefab of the project, itself included, so only those that it uses count.
        std::set<std::string> used;
        for (const Slot slot : partsOf(*scene))
            forEachAssetOf((*scene)[slot], [&used](const std::string& id) { used.insert(id); });
        for (const std::string& id : used)
            want(scene->header().asset(id), file.parent_path());
    }
}

} // namespace standee
