#include "core/bake/PreparedScene.h"

#include "core/edit/Transaction.h"
#include "core/path/PathExpander.h"
#include "core/prefab/PrefabExpander.h"
#include "core/prefab/PrefabFiles.h"
#include "core/terrain/TerrainExpander.h"
#include "core/text/TextExpander.h"

namespace standee {
namespace {

/// Reading a file is not an edit, so this leaves no step of undo.
Scene& withLinkedFiles(Scene& scene, const std::filesystem::path& folder) {
    Transaction transaction(scene);
    transaction.updateHeader([&folder](Header& header) { loadPrefabs(header, folder); });
    transaction.commit();
    scene.takeChanges();
    return scene;
}

} // namespace

// Prefabs come first, because the others need the assets that they add to the header.
Expanders allExpanders(const std::filesystem::path& folder, AssetLibrary& assets) {
    return {std::make_shared<PrefabExpander>(folder), std::make_shared<TerrainExpander>(assets, folder),
            std::make_shared<PathExpander>(assets, folder), std::make_shared<TextExpander>(assets, folder)};
}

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

} // namespace standee
