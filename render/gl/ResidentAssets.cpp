#include "render/gl/ResidentAssets.h"

#include <unordered_set>
#include <utility>

namespace standee {

ResidentAssets::Resources ResidentAssets::takeStale(const AssetLibrary& assets) {
    if (assets.sharedAssets() || std::exchange(m_libraryRevision, assets.revision()) == assets.revision())
        return {};
    std::map<std::string, Resident> old = std::exchange(m_residents, {});
    std::unordered_set<const Geometry*> inUse;
    for (const std::string& id : assets.ids()) {
        inUse.insert(assets.geometry(id).get());
        if (const auto known = old.find(id); known != old.end() && known->second.revision == assets.revisionOf(id)) {
            m_residents.insert(old.extract(known));
            continue;
        }
        Resident& resident = m_residents[id] = {assets.revisionOf(id), {}, assets.geometry(id)};
        if (const Sheet& sheet = assets.sheet(id); &sheet != &Sheet::white())
            for (const Picture& picture : sheet.pictures())
                resident.pictures.push_back(picture.serial());
    }

    Resources stale;
    for (const auto& entry : old) {
        const Resident& resident = entry.second;
        stale.pictures.insert(stale.pictures.end(), resident.pictures.begin(), resident.pictures.end());
        // Assets that name the same file share their geometry, and so does an asset that was only renamed.
        if (!resident.geometry || inUse.contains(resident.geometry.get()))
            continue;
        stale.geometries.push_back(resident.geometry);
        for (const Mesh& mesh : resident.geometry->meshes())
            if (const std::optional<Picture>& texture = mesh.material.texture)
                stale.pictures.push_back(texture->serial());
    }
    return stale;
}

} // namespace standee
