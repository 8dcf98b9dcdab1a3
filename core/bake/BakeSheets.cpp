#include "core/bake/BakeSheets.h"

#include <algorithm>

namespace standee {

bool BakeSheets::setAssets(const std::vector<Shared<Asset>>& assets) {
    m_assets.clear();
    for (const Shared<Asset>& asset : assets)
        m_assets.emplace(asset->id, asset);
    const bool changed = std::ranges::any_of(
        m_entries, [this](const auto& entry) { return load(entry.first) != entry.second.revision; });
    if (changed)
        m_entries.clear();
    return changed;
}

bool BakeSheets::isStale() const {
    return std::ranges::any_of(m_entries, [this](const auto& entry) {
        return entry.second.loaded && m_library.revisionOf(entry.first) != entry.second.revision;
    });
}

const BakeSheets::Loaded* BakeSheets::find(const std::string& id) {
    const auto [found, isNew] = m_entries.try_emplace(id);
    Entry& entry = found->second;
    if (isNew)
        entry.revision = load(id);
    if (isNew && entry.revision != 0)
        entry.loaded = std::make_unique<Loaded>(Loaded{m_assets.at(id), m_library.sheet(id)});
    return entry.loaded.get();
}

const Asset* BakeSheets::asset(const std::string& id) const {
    const auto found = m_assets.find(id);
    return found == m_assets.end() ? nullptr : &*found->second;
}

uint64_t BakeSheets::load(const std::string& id) {
    const auto found = m_assets.find(id);
    if (found == m_assets.end() || found->second->type != AssetType::Image)
        return 0;
    m_library.loadAhead(found->second, m_folder);
    return m_library.revisionOf(id);
}

} // namespace standee
