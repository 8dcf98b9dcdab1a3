#include "core/prefab/PrefabFiles.h"

#include "core/base/Files.h"
#include "core/format/SceneReader.h"
#include "core/property/References.h"

#include <algorithm>
#include <array>

namespace standee {
namespace {

constinit MapReader hostMapReader;

// No real path has these control characters.
constexpr char flatMark = '\x1e', standingMark = '\x1f';

MapLink linkOfKey(const std::string& key) {
    const size_t mark = std::min(key.find(flatMark), key.find(standingMark));
    if (mark == std::string::npos)
        return {pathFromUtf8(key)};
    return {pathFromUtf8(key.substr(0, mark)), key.substr(mark + 1), key[mark] == standingMark};
}

bool hasExtension(const std::filesystem::path& file, std::string_view extension) {
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    return std::ranges::equal(utf8Of(file.extension()), extension, {}, lower);
}

PrefabFile readLinkedMap(const MapLink& link) {
    PrefabFile prefab;
    if (hostMapReader.read)
        prefab = hostMapReader.read(link);
    else
        prefab.diagnostics = {{.cause = Text::tr("it is a linked map; export a bundle, which converts it")}};
    prefab.map = link;
    if (std::ranges::count(prefab.sources, link.file) == 0)
        prefab.sources.push_back(link.file);
    return prefab;
}

bool isLinkedMap(const MapLink& link) {
    const auto isNamed = [&link](std::string_view extension) { return hasExtension(link.file, extension); };
    return link != MapLink{link.file} || std::ranges::any_of(std::array{".tmx", ".tmj", ".ldtk"}, isNamed) ||
           (hostMapReader.isMap && hostMapReader.isMap(link.file));
}

const PrefabFile* prefabFileOf(const Header& header, const std::filesystem::path& folder, const std::string& asset) {
    const Asset* declared = header.asset(asset);
    if (!declared || declared->type != AssetType::Prefab)
        return nullptr;
    const auto found = header.prefabs.find(prefabKey(folder, *declared));
    return found == header.prefabs.end() ? nullptr : found->second.get();
}

} // namespace

std::string prefabKey(const std::filesystem::path& folder, const std::string& path) {
    std::error_code error;
    const std::filesystem::path file = std::filesystem::absolute(resolvePath(folder, path), error);
    const std::filesystem::path real = std::filesystem::weakly_canonical(file, error);
    return utf8Of(error ? file : real);
}

std::string prefabKey(const std::filesystem::path& folder, const Asset& prefab) {
    std::string key = prefabKey(folder, prefab.path);
    const MapLink link = mapLinkOf(folder, prefab);
    if ((link.stands || !link.level.empty()) && !hasExtension(link.file, ".standee"))
        key += (link.stands ? standingMark : flatMark) + link.level;
    return key;
}

std::filesystem::path fileOfPrefabKey(const std::string& key) {
    return linkOfKey(key).file;
}

MapLink mapLinkOf(const std::filesystem::path& folder, const Asset& prefab) {
    return {resolvePath(folder, prefab.path), prefab.mapLevel, prefab.mapStands};
}

void setMapChoices(Asset& prefab, const MapLink& link) {
    prefab.mapLevel = link.level;
    prefab.mapStands = link.stands;
}

void setMapReader(MapReader reader) {
    hostMapReader = reader;
}

std::shared_ptr<const PrefabFile> readPrefabFile(const std::string& key) {
    const MapLink link = linkOfKey(key);
    if (isLinkedMap(link))
        return sealed(readLinkedMap(link));
    LoadedScene loaded = readSceneFile(link.file);
    return sealed({std::move(loaded.scene), std::move(loaded.diagnostics)});
}

std::shared_ptr<const PrefabFile> makePrefabFile(Header header, std::vector<Node> nodes) {
    header.prefabs.clear();
    return sealed({Scene(std::move(header), std::move(nodes))});
}

const Scene* prefabSceneOf(const Header& header, const std::filesystem::path& folder, const std::string& asset) {
    const PrefabFile* prefab = prefabFileOf(header, folder, asset);
    if (!prefab)
        return nullptr;
    const std::optional<Scene>& scene = prefab->scene;
    return scene ? &*scene : nullptr;
}

Text whyReadOnly(const Header& header, const std::filesystem::path& folder, const std::string& asset) {
    const PrefabFile* prefab = prefabFileOf(header, folder, asset);
    if (!prefab || !prefab->map)
        return {};
    return Text::tr("\"%1\" is a linked map, which is never written to; change it in its own editor, or unpack it")
        .arg(asset);
}

std::set<std::filesystem::path> prefabSources(const Header& header) {
    std::set<std::filesystem::path> files;
    for (const auto& entry : header.prefabs) {
        files.insert(fileOfPrefabKey(entry.first));
        files.insert(entry.second->sources.begin(), entry.second->sources.end());
    }
    return files;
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
        if (std::string key = prefabKey(base, *asset); seen.insert(key).second)
            waiting.push_back(std::move(key));
    };
    for (const Shared<Asset>& asset : header.assets)
        want(&*asset, folder);
    while (!waiting.empty()) {
        const std::string key = waiting.back();
        waiting.pop_back();
        std::shared_ptr<const PrefabFile>& prefab = header.prefabs[key];
        if (!prefab)
            prefab = readPrefabFile(key);
        const std::optional<Scene>& scene = prefab->scene;
        if (!scene)
            continue;
        // A project's prefab sees every prefab of the project, itself included, so only those that it uses count.
        std::set<std::string> used;
        for (const Slot slot : partsOf(*scene))
            forEachAssetOf((*scene)[slot], [&used](const std::string& id) { used.insert(id); });
        for (const std::string& id : used)
            want(scene->header().asset(id), fileOfPrefabKey(key).parent_path());
    }
}

} // namespace standee
