#include "core/bake/BakedPrefab.h"

#include "core/bake/Owners.h"
#include "core/classes/FieldReferences.h"
#include "core/classes/FieldValues.h"
#include "core/scene/Kinds.h"

namespace standee {

BakedPrefab bakePrefab(const PreparedScene& scene, const std::string& asset) {
    Node instance = Node::named(asset, Instance{asset});
    instance.id = 1;
    const Scene alone(scene.authored().header(), {instance});
    AssetLibrary assets = scene.assets();
    const BakedScene baked(alone, allExpanders(scene.folder(), assets));
    BakedPrefab prefab;
    for (const Slot slot : baked.documentOrder()) {
        if (!baked.isGenerated(slot))
            continue;
        if (!baked[slot].as<Instance>())
            forEachAssetOf(baked[slot], baked.header(),
                           [&prefab](const std::string& id) { prefab.usedAssets.insert(id); });
        Node& node = prefab.nodes.emplace_back(asDrawnKind(baked[slot]));
        fillDefaults(node, baked.header());
        node.parent = node.parent == instance.id ? 0 : node.parent;
        if (const Slot owner = ownerOf(baked, slot); owner != slot)
            prefab.owners.emplace(node.id, baked[owner].id);
    }
    // Two prefabs may have nodes with the same ids, so the meshes are named after the prefab too.
    Header header = baked.header();
    moveGeometryToAssets(prefab.nodes, header, asset + " mesh ");
    std::ranges::copy_if(header.assets, std::back_inserter(prefab.generatedAssets),
                         [](const Shared<Asset>& each) { return each->bakedImage || each->bakedGeometry; });
    return prefab;
}

void addMissingAssets(Header& header, const std::vector<Shared<Asset>>& assets) {
    std::set<std::string_view> present;
    for (const Shared<Asset>& asset : header.assets)
        present.insert(asset->id);
    for (const Shared<Asset>& asset : assets)
        if (present.insert(asset->id).second)
            header.assets.push_back(asset);
}

} // namespace standee
