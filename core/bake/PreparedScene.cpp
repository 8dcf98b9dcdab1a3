#include "core/bake/PreparedScene.h"

namespace standee {
namespace {

/// One for each baked kind.
Expanders allExpanders() {
    return {};
}

} // namespace

PreparedScene::PreparedScene(Scene scene, std::filesystem::path folder, AssetLibrary assets)
    : m_authored(std::move(scene)), m_folder(std::move(folder)), m_baked(m_authored, allExpanders()),
      m_assets(std::move(assets)) {
    m_assets.sync(m_baked.header(), m_folder);
}

PreparedScene::PreparedScene(const PreparedScene& other)
    : m_authored(other.m_authored), m_folder(other.m_folder), m_baked(m_authored, other.m_baked),
      m_assets(other.m_assets) {}

ChangeSet PreparedScene::update(ChangeSet changes) {
    changes = m_baked.update(std::move(changes));
    if (changes.header)
        m_assets.sync(m_baked.header(), m_folder);
    return changes;
}

} // namespace standee
