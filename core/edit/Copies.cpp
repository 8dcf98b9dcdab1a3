#include "core/edit/Copies.h"

#include "core/base/Files.h"
#include "core/edit/Arrange.h"
#include "core/edit/AssetPaths.h"
#include "core/edit/LayerEdits.h"
#include "core/edit/SceneConventions.h"

#include <algorithm>
#include <map>
#include <set>

namespace standee {
namespace {

Subtree subtreeOf(const Scene& scene, Slot top) {
    Subtree nodes;
    for (const Slot slot : scene.subtree(top))
        nodes.push_back(scene[slot]);
    return nodes;
}

/// The id under which the scene has this asset, once it is added if need be.
std::string adoptAsset(Transaction& transaction, Asset asset, const std::filesystem::path& folder) {
    const Header& header = transaction.scene().header();
    const std::string wanted = asset.id;
    std::string found;
    for (const auto& known : header.assets) {
        asset.id = known->id;
        if ((found.empty() || known->id == wanted) && rebased(*known, folder, folder) == asset)
            found = known->id;
    }
    if (!found.empty())
        return found;
    asset.id = header.freeAssetId(wanted);
    transaction.updateHeader([&asset](Header& edited) { edited.assets.emplace_back(asset); });
    return asset.id;
}

/// For each of the copied scene's layers that is in use or has a namesake, the layer that stands for it.
std::map<LayerId, LayerId> adoptLayers(Transaction& transaction, const Scene& copied) {
    LayerMask used = 0;
    for (const Slot slot : copied.documentOrder())
        used |= layerBit(copied.layerOf(slot));
    std::map<LayerId, LayerId> layers;
    for (const Layer& layer : copied.header().layers) {
        if (const Layer* sameName = transaction.scene().header().layerNamed(layer.name)) {
            layers[layer.id] = sameName->id;
        } else if ((used & layerBit(layer.id)) != 0) {
            const auto added = addLayer(transaction, layer.name, layer.sort);
            layers[layer.id] = added ? *added : worldLayer(transaction.scene());
        }
    }
    return layers;
}

LayerMask adoptMask(const Camera& camera, const std::map<LayerId, LayerId>& layers) {
    LayerMask mask = camera.isHud() ? 0 : allLayers;
    for (const auto& [from, to] : layers)
        mask = (camera.cullingMask & layerBit(from)) != 0 ? mask | layerBit(to) : mask & ~layerBit(to);
    return mask;
}

} // namespace

Subtree standaloneCopyOf(const Scene& scene, NodeId id) {
    const Slot slot = scene.slotOf(id), hud = hudCameraAbove(scene, slot), parent = hud == noSlot ? rootSlot : hud;
    Subtree nodes = subtreeOf(scene, slot);
    nodes.front() = asChildOf(scene, slot, parent);
    if (scene.layerOf(slot) != 0)
        nodes.front().layer = scene.layerOf(slot);
    return nodes;
}

NodeId addCopy(Transaction& transaction, const Subtree& subtree, NodeId before) {
    std::unordered_map<NodeId, NodeId> copies;
    for (Node node : subtree) {
        const bool isFirst = copies.empty();
        const NodeId original = node.id;
        node.id = 0;
        if (!isFirst)
            node.parent = copies.at(node.parent);
        copies.emplace(original, transaction.add(std::move(node), isFirst ? before : 0));
    }
    return copies.at(subtree.front().id);
}

NodeIds duplicate(Transaction& transaction, const NodeIds& ids) {
    const Scene& scene = transaction.scene();
    NodeIds copies;
    for (const NodeId id : ids)
        copies.push_back(addCopy(transaction, subtreeOf(scene, scene.slotOf(id)), scene.nextSiblingId(id)));
    return copies;
}

void removeNodes(Transaction& transaction, const NodeIds& ids) {
    const Scene& scene = transaction.scene();
    std::set<std::string> labels, orphans;
    for (const auto& asset : scene.header().assets)
        if (asset->label)
            labels.insert(asset->id);
    for (const NodeId id : ids) {
        for (const Slot slot : scene.subtree(scene.slotOf(id)))
            if (labels.contains(scene[slot].asset()))
                orphans.insert(scene[slot].asset());
        transaction.remove(id);
    }
    if (orphans.empty())
        return;
    for (const Slot slot : scene.documentOrder())
        orphans.erase(scene[slot].asset());
    transaction.updateHeader([&](Header& header) {
        std::erase_if(header.assets, [&](const Shared<Asset>& asset) { return orphans.contains(asset->id); });
    });
}

Scene copyOut(const Scene& scene, const NodeIds& ids, const std::filesystem::path& folder) {
    std::vector<Node> nodes;
    std::set<std::string> used;
    for (const NodeId id : inDocumentOrder(scene, ids)) {
        Subtree subtree = standaloneCopyOf(scene, id);
        subtree.front().parent = 0;
        for (Node& node : subtree)
            used.insert(nodes.emplace_back(std::move(node)).asset());
    }
    Header header{.layers = scene.header().layers};
    for (auto asset : scene.header().assets) {
        if (!used.contains(asset->id))
            continue;
        for (std::string* path : asset.edit().filePaths())
            *path = resolvePath(folder, *path).generic_string();
        header.assets.push_back(asset);
    }
    return {header, std::move(nodes)};
}

NodeIds paste(Transaction& transaction, const Scene& copied, const std::filesystem::path& folder) {
    const Scene& scene = transaction.scene();
    const std::map<LayerId, LayerId> layers = adoptLayers(transaction, copied);
    std::map<std::string, std::string> assets;
    for (const auto& asset : copied.header().assets)
        assets[asset->id] = adoptAsset(transaction, rebased(*asset, folder, folder), folder);

    const LayerMask hud = hudLayers(scene);
    NodeIds pasted;
    for (const Slot top : copied.children(rootSlot)) {
        Subtree subtree = subtreeOf(copied, top);
        if (!subtree.front().layer && layers.at(0) != 0)
            subtree.front().layer = 0;
        for (Node& node : subtree) {
            if (node.layer)
                node.layer = layers.at(*node.layer);
            if (!node.asset().empty() && assets.at(node.asset()) != node.asset())
                node.setAsset(assets.at(node.asset()));
            if (const auto* camera = node.as<Camera>()) {
                const LayerMask mask = adoptMask(*camera, layers);
                node.edit<Camera>().cullingMask = mask;
            }
        }
        if (const LayerMask bit = layerBit(subtree.front().layer.value_or(0));
            (hud & bit) != 0 && !subtree.front().as<Camera>())
            if (const Slot camera = hudCamera(scene, bit); camera != noSlot)
                subtree.front().parent = scene[camera].id;
        pasted.push_back(addCopy(transaction, subtree));
    }
    return pasted;
}

} // namespace standee
