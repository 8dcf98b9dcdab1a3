#include "app/import/MapFiles.h"

#include "app/import/Clips.h"
#include "app/import/maps/Ldtk.h"
#include "app/import/maps/Tiled.h"
#include "core/base/Files.h"
#include "core/edit/SceneConventions.h"
#include "core/prefab/PrefabFiles.h"
#include "core/scene/AssetPaths.h"

#include <algorithm>
#include <set>

namespace standee {
namespace fs = std::filesystem;
namespace {

Text mapError(const fs::path& file, const Text& cause) {
    return Diagnostic{.cause = cause}.inFile(utf8Of(file));
}

/// A Tiled map is one level, which is named after its file.
Result<LdtkLevels> readMapLevels(const MapRequest& request, MapFileList* tried) {
    const MapLink& link = request.link;
    if (isLdtkFile(link.file))
        return readLdtk(link.file, {request.allLevels, link.level, request.isLinked, tried});
    if (const Result<std::string> bytes = readFile(link.file); !bytes)
        return mapError(link.file, bytes.error());
    if (!isMapFile(link.file))
        return mapError(link.file, Text::tr("it is neither a Tiled map nor an LDtk project"));
    const std::string name = utf8Of(link.file.stem());
    if (!link.level.empty() && link.level != name)
        return mapError(link.file, Text::tr("there is no level \"%1\"; the levels are %2").arg(link.level).arg(name));
    Result<Map> map = readTiledMap(link.file, tried);
    if (!map)
        return map.error();
    LdtkLevels levels{.names = {name}, .tilesets = std::move(map->tilesets)};
    levels.maps.push_back(std::move(*map));
    return levels;
}

void dropRepeatedTexts(std::vector<Text>& texts) {
    std::set<std::string> seen;
    std::erase_if(texts, [&seen](const Text& each) { return !seen.insert(each.str()).second; });
}

Result<ConvertedMap> convertLevels(const MapRequest& request, const fs::path& folder, MapFileList* tried = nullptr) {
    Result<LdtkLevels> read = readMapLevels(request, tried);
    if (!read)
        return read.error();
    ConvertedMap converted{.levelNames = read->names, .files = read->maps.front().files};
    std::map<std::string, Shared<Asset>> firstAssets;
    for (Map& map : read->maps) {
        std::swap(map.tilesets, read->tilesets);
        Result<MapScene> scene = sceneOfMap(map, request.link.stands ? MapPose::Standing : MapPose::Flat, folder);
        std::swap(map.tilesets, read->tilesets);
        if (!scene)
            return mapError(request.link.file, scene.error());
        // Equal assets are held once, however many levels there are.
        for (Shared<Asset>& asset : scene->header.assets)
            if (const Shared<Asset>& first = firstAssets.try_emplace(asset->id, asset).first->second; first == asset)
                asset = first;
        const bool isNamed = !request.allLevels && !request.link.level.empty();
        converted.levels.push_back({isNamed ? request.link.level : read->names[converted.levels.size()],
                                    std::move(scene->header), std::move(scene->nodes)});
        converted.notKept.insert(converted.notKept.end(), scene->notKept.begin(), scene->notKept.end());
    }
    dropRepeatedTexts(converted.notKept);
    return converted;
}

/// Leaves the level its cameras, which a prefab does not bring along.
void replaceWithInstance(ConvertedMap::Level& level, const Asset& prefab) {
    std::erase_if(level.nodes, [](const Node& node) { return node.parent != 0 || !node.as<Camera>(); });
    level.header.assets = {prefab};
    level.header.classes.clear();
    level.header.player = {};
    level.nodes.push_back(Node::named(prefab.id, Instance{prefab.id}));
    level.nodes.back().id = mapNodeId("linked/" + level.name);
}

Text cannotBeImported(const fs::path& file, const Text& cause) {
    return Text::tr("%1 cannot be imported: %2").arg(utf8Of(file)).arg(cause);
}

std::vector<Text> notKeptIn(const fs::path& file, const std::vector<Text>& items) {
    std::vector<Text> sentences;
    sentences.reserve(items.size());
    for (const Text& item : items)
        sentences.push_back(Text::tr("%1: %2").arg(utf8Of(file)).arg(notKeptSentence(item)));
    return sentences;
}

} // namespace

bool isMapFile(const fs::path& file) {
    return isLdtkFile(file) || tiledFileKind(file) == TiledFile::Map;
}

bool isTilesetFile(const fs::path& file) {
    return tiledFileKind(file) == TiledFile::Tileset;
}

Result<ConvertedMap> convertMap(const MapRequest& request, const fs::path& folder) {
    MapRequest one = request;
    one.link.file = fs::absolute(request.link.file).lexically_normal();
    if (!request.isLinked)
        return convertLevels(one, folder);
    // Each level is read alone, as its prefab will be, so that the same things are found not to be kept.
    one.allLevels = false;
    if (request.allLevels)
        one.link.level.clear();
    Result<ConvertedMap> converted = convertLevels(one, folder);
    if (!converted)
        return converted;
    const std::vector<std::string> names = converted->levelNames;
    for (size_t index = 0; index < (request.allLevels ? names.size() : 1); ++index) {
        if (index > 0) {
            one.link.level = names[index];
            Result<ConvertedMap> next = convertLevels(one, folder);
            if (!next)
                return next;
            converted->levels.push_back(std::move(next->levels.front()));
            converted->notKept.insert(converted->notKept.end(), next->notKept.begin(), next->notKept.end());
        }
        // The first level is named too, so that the link survives a change of their order.
        one.link.level = names.size() > 1 ? converted->levels.back().name : "";
        replaceWithInstance(converted->levels.back(), rebased(prefabAssetOf(one.link), folder, folder));
    }
    dropRepeatedTexts(converted->notKept);
    return converted;
}

Project joinInProject(ConvertedMap& map, const std::string& fileName) {
    Project project{.layers = map.levels.front().header.layers};
    std::map<std::string, Shared<Asset>> firstAssets;
    std::set<std::string> disputed, sharedAssets, sharedClasses;
    for (const ConvertedMap::Level& level : map.levels)
        for (const Shared<Asset>& asset : level.header.assets)
            // A prefab of the project would be read for every level.
            if (firstAssets.try_emplace(asset->id, asset).first->second != asset || asset->type == AssetType::Prefab)
                disputed.insert(asset->id);
    for (const ConvertedMap::Level& level : map.levels) {
        project.levels.push_back(level.name + ".standee");
        for (const Shared<Asset>& asset : level.header.assets)
            if (!disputed.contains(asset->id) && sharedAssets.insert(asset->id).second)
                project.assets.emplace_back(asset).edit().inProject = true;
        for (const ClassDefinition& definition : level.header.classes)
            if (sharedClasses.insert(definition.name).second)
                project.classes.emplace_back(definition).inProject = true;
    }
    for (ConvertedMap::Level& level : map.levels) {
        Header& header = level.header;
        std::erase_if(header.assets, [&](const Shared<Asset>& asset) { return sharedAssets.contains(asset->id); });
        header.assets.insert(header.assets.begin(), project.assets.begin(), project.assets.end());
        header.classes = project.classes;
        header.layers = project.layers;
        header.project = fileName;
    }
    return project;
}

PrefabFile readMapAsPrefab(const MapLink& link) {
    MapFileList tried;
    Result<ConvertedMap> converted = convertLevels({.link = link, .isLinked = true}, link.file.parent_path(), &tried);
    if (!converted)
        return {.diagnostics = {{.cause = converted.error()}}, .sources = std::move(tried)};
    ConvertedMap::Level& level = converted->levels.front();
    PrefabFile prefab{.scene = Scene(std::move(level.header), std::move(level.nodes)), .sources = converted->files};
    for (const Text& item : converted->notKept)
        prefab.diagnostics.push_back({Severity::Warning, {}, notKeptSentence(item)});
    return prefab;
}

Result<Art> readMapArt(const MapLink& link) {
    const Result<ConvertedMap> converted = convertMap({.link = link, .isLinked = true}, link.file.parent_path());
    if (!converted)
        return cannotBeImported(link.file, converted.error());
    MapLink named = link;
    named.level = converted->levelNames.size() > 1 ? converted->levels.front().name : "";
    return Art{
        .asset = prefabAssetOf(named), .files = {link.file}, .warnings = notKeptIn(link.file, converted->notKept)};
}

Result<Art> readTilesetArt(const fs::path& file) {
    Result<Map> map = readTiledTileset(file);
    if (!map)
        return cannotBeImported(file, map.error());
    const MapTileset& tileset = map->tilesets.front();
    if (tileset.tiles.empty())
        return cannotBeImported(file, Text::tr("the tileset has no tiles"));
    Art art{.asset = assetOfTileset(tileset, map->notKept), .files = map->files, .isTileset = true};
    art.asset.id = artName(file);
    art.warnings = notKeptIn(file, map->notKept);
    return art;
}

Asset prefabAssetOf(const MapLink& link) {
    Asset asset{.id = link.level.empty() ? utf8Of(link.file.stem()) : link.level,
                .type = AssetType::Prefab,
                .path = utf8Of(link.file)};
    setMapChoices(asset, link);
    return asset;
}

bool standsMapsUp(const SceneTree& scene) {
    return worldCamera(scene) != noSlot && !isTopDown(scene);
}

Text notKeptSentence(const Text& item) {
    return Text::tr("not kept: %1").arg(item);
}

} // namespace standee
