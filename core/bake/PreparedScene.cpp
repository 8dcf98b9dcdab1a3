#include "core/bake/PreparedScene.h"

#include "core/edit/Transaction.h"
#include "core/path/PathExpander.h"
#include "core/prefab/PrefabExpander.h"
#include "core/prefab/PrefabFiles.h"
#include "core/scene/Kinds.h"
#include "core/terrain/TerrainExpander.h"

namespace standee {
namespace {

/// One for each baked kind. Prefabs come first, because the others need the assets that they add to the header.
Expanders allExpanders(const std::filesystem::path& folder, AssetLibrary& assets) {
    return {std::make_shared<PrefabExpander>(folder), std::make_shared<TerrainExpander>(assets, folder),
            std::make_shared<PathExpander>(assets, folder)};
}

/// Reading a file is not an edit, so this leaves no step of undo.
Scene& withLinkedFiles(Scene& scene, const std::filesystem::path& folder) {
    Transaction transaction(scene);
    transaction.updateHeader([&folder](Header& header) { loadPrefabs(header, folder); });
    transaction.commit();
    scene.takeChanges();
    return scene;
}

} // namespace

PreparedScene::PreparedScene(Scene scene, std::filesystem::path folder, AssetLibrary assets)
    : m_authored(std::move(scene)), m_folder(std::move(folder)), m_assets(std::move(assets)),
      m_baked(withLinkedFiles(m_authored, m_folder), allExpanders(m_folder, m_assets)) {
    m_assets.sync(m_baked.header(), m_folder);
}

PreparedScene::PreparedScene(const PreparedScene& other)
    : m_authored(other.m_authored), m_folder(other.m_folder), m_assets(other.m_assets),
      m_baked(m_authored, other.m_baked) {}

ChangeSet PreparedScene::update(ChangeSet changes) {
    if (changes.header)
        withLinkedFiles(m_authored, m_folder);
    changes = m_baked.update(std::move(changes));
    if (changes.header)
        m_assets.sync(m_baked.header(), m_folder);
    return changes;
}

std::vector<Node> bakedPrefabNodes(const PreparedScene& scene, const std::string& asset) {
    Node instance = Node::named(asset, Instance{asset});
    instance.id = 1;
    const Scene alone(scene.authored().header(), {instance});
    AssetLibrary assets = scene.assets();
    const BakedScene baked(alone, allExpanders(scene.folder(), assets));
    std::vector<Node> nodes;
    for (const Slot slot : baked.documentOrder())
        if (baked.isGenerated(slot)) {
            Node& node = nodes.emplace_back(asDrawnKind(baked[slot]));
            node.parent = node.parent == instance.id ? 0 : node.parent;
        }
    return nodes;
}

} // namespace standee
