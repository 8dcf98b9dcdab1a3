#include "render/gl/ResidentAssets.h"

#include "core/assets/SharedAssets.h"

#include <span>
#include <utility>

namespace standee {

std::vector<uint64_t> ResidentAssets::takeStalePictures(const AssetLibrary& assets) {
    if (const SharedAssets* sharedAssets = assets.sharedAssets()) {
        const std::span all(sharedAssets->retiredPictures);
        const std::span recent = all.subspan(std::exchange(m_retiredCount, all.size()));
        return {recent.begin(), recent.end()};
    }
    if (std::exchange(m_libraryRevision, assets.revision()) == assets.revision())
        return {};
    std::map<std::string, Resident> old = std::exchange(m_residents, {});
    for (const std::string& id : assets.ids()) {
        if (const auto known = old.find(id); known != old.end() && known->second.revision == assets.revisionOf(id)) {
            m_residents.insert(old.extract(known));
            continue;
        }
        Resident& resident = m_residents[id] = {assets.revisionOf(id)};
        if (const Sheet& sheet = assets.sheet(id); &sheet != &Sheet::white())
            for (const Picture& picture : sheet.pictures())
                resident.pictures.push_back(picture.serial());
    }

    std::vector<uint64_t> stale;
    for (const auto& entry : old)
        stale.insert(stale.end(), entry.second.pictures.begin(), entry.second.pictures.end());
    return stale;
}

} // namespace standee
