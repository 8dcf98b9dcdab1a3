#include "render/runtimes/cpp/Prefabs.h"

#include "core/format/JsonText.h"
#include "core/format/SceneReader.h"
#include "core/format/SceneWriter.h"
#include "core/prefab/PrefabCheck.h"
#include "core/property/References.h"
#include "render/runtimes/cpp/ChangedText.h"
#include "render/runtimes/cpp/TerrainShapes.h"

#include <algorithm>

namespace standee::runtime {

Prefabs::Prefabs(const PreparedScene& scene) : m_header(scene.authored().header()), m_folder(scene.folder()) {
    for (const Shared<Asset>& asset : m_header.assets)
        if (asset->type == AssetType::Prefab)
            m_names.push_back(asset->id);

    // Outside a bundle "prefabs" is an unknown key, which may hold anything and must not keep the scene from loading.
    const auto bundled = std::ranges::find(m_header.unknownKeys, "prefabs", &UnknownKey::key);
    if (bundled == m_header.unknownKeys.end())
        return;
    const JsonDocument list(bundled->json);
    if (list.error() || !list.root().is(JsonType::Array))
        return;
    for (const Json& prefab : list.root()) {
        const Json *name = prefab.find("name"), *nodes = prefab.find("nodes"), *shapes = prefab.find("terrainShapes");
        if (name && name->is(JsonType::String) && std::ranges::count(m_names, name->text) == 0)
            m_bundled.emplace(m_names.emplace_back(name->text),
                              UnknownKeys{{"nodes", nodes ? nodes->serialized() : "[]"},
                                          {"terrainShapes", shapes ? shapes->serialized() : "[]"}});
    }
}

Result<Prefabs::Ready> Prefabs::find(const std::string& name, const AssetLibrary& assets) {
    if (const auto known = m_ready.find(name); known != m_ready.end())
        return known->second;
    if (std::ranges::count(m_names, name) == 0)
        return Text::tr("there is no prefab \"%1\"").arg(name);
    auto parts = m_bundled.contains(name) ? read(m_bundled.at(name)) : bake(name, assets);
    if (!parts)
        return Text::tr("the prefab \"%1\": %2").arg(name).arg(parts.error());
    // The group's id is 0, which is the parent that the parts at the prefab's top name.
    parts->nodes.insert(parts->nodes.begin(), standee::Node::named(name, Group{}));
    return m_ready[name] = std::move(*parts);
}

Result<Prefabs::Ready> Prefabs::bake(const std::string& name, const AssetLibrary& assets) const {
    if (const std::optional<Text> cause = whyUnbakeable(m_header, m_folder, name))
        return *cause;
    BakedPrefab baked = bakePrefab(PreparedScene({m_header, {}}, m_folder, assets), name);
    for (const std::string& id : baked.usedAssets)
        if (const std::optional<Text> cause = assets.whyUnreadable(id))
            return *cause;
    for (const standee::Node& part : baked.nodes)
        if (const std::optional<Text> cause = whyTextNeedsExport(part))
            return *cause;
    return Ready{std::move(baked.nodes), std::move(baked.generatedAssets)};
}

Result<Prefabs::Ready> Prefabs::read(const UnknownKeys& lists) const {
    // Read as a scene with the same layers and assets, the nodes get every check that a scene's do.
    Header header{.layers = m_header.layers,
                  .assets = m_header.assets,
                  .unknownKeys = lists,
                  .classes = m_header.classes,
                  .baked = m_header.baked};
    LoadedScene loaded = readScene(sceneText({std::move(header), {}}));
    if (!loaded.scene)
        return std::ranges::find(loaded.diagnostics, Severity::Error, &Diagnostic::severity)->cause;
    standee::Scene& scene = *loaded.scene;
    if (const Status added = addTerrainShapes(scene); !added)
        return added.error();
    std::vector<standee::Node> parts;
    for (const Slot slot : scene.documentOrder())
        parts.push_back(scene[slot]);
    return Ready{std::move(parts)};
}

std::optional<Text> whyUndrawable(const standee::Node& node, const AssetLibrary& assets) {
    std::optional<Text> cause;
    forEachAssetOf(node, [&](const std::string& id) { cause = cause ? cause : assets.whyUnreadable(id); });
    return cause;
}

} // namespace standee::runtime
