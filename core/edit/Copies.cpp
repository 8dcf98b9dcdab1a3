#include "core/edit/Copies.h"

#include "core/base/Files.h"
#include "core/classes/ClassEdits.h"
#include "core/classes/FieldReferences.h"
#include "core/edit/Arrange.h"
#include "core/edit/LayerEdits.h"
#include "core/edit/SceneConventions.h"
#include "core/prefab/PartIds.h"
#include "core/prefab/PrefabFiles.h"
#include "core/scene/AssetPaths.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace standee {
namespace {

Subtree subtreeOf(const SceneTree& scene, Slot top) {
    Subtree nodes;
    // What a copied instance generates is not copied, since the copy generates it again.
    for (const Slot slot : scene.subtree(top))
        if (!scene.isGenerated(slot) || !scene.isWithin(scene.makerOf(slot), top))
            nodes.push_back(scene[slot]);
    return nodes;
}

/// Adds the asset unless the scene has an equal one, and returns the id that it has there.
std::string adoptAsset(Transaction& transaction, Asset asset, const std::filesystem::path& folder) {
    const Header& header = transaction.scene().header();
    const std::string wanted = asset.id;
    std::string found;
    for (const auto& known : header.assets) {
        asset.id = known->id;
        asset.inProject = known->inProject;
        if ((found.empty() || known->id == wanted) && rebased(*known, folder, folder) == asset)
            found = known->id;
    }
    if (!found.empty())
        return found;
    asset.id = header.freeAssetId(wanted);
    asset.inProject = !header.project.empty();
    transaction.updateHeader([&asset](Header& edited) { edited.assets.emplace_back(asset); });
    return asset.id;
}

/// Maps the copied scene's layers to those of the same name, and adds the ones that are missing and in use.
std::map<LayerId, LayerId> adoptLayers(Transaction& transaction, const Scene& copied) {
    LayerMask used = 0;
    for (const Slot slot : copied.documentOrder()) {
        Node node = copied[slot];
        node.layer = copied.layerOf(slot);
        visitReferences(node, {.layer = [&used](LayerId id) { used |= layerBit(id); }});
    }
    std::map<LayerId, LayerId> layers;
    for (const Layer& layer : copied.header().layers) {
        if (const Layer* sameName = transaction.scene().header().layerNamed(layer.name)) {
            layers[layer.id] = sameName->id;
        } else if ((used & layerBit(layer.id)) != 0) {
            const auto added = addLayer(transaction, layer.name, layer.sort);
            if (added)
                setLayerLit(transaction, *added, layer.lit);
            layers[layer.id] = added ? *added : worldLayer(transaction.scene());
        }
    }
    return layers;
}

/// The layers that the pasted scene does not know are seen by a world camera, and not by a HUD camera.
LayerMask adoptMask(LayerMask old, bool isHud, const std::map<LayerId, LayerId>& layers) {
    LayerMask mask = isHud ? 0 : allLayers;
    for (const auto& [from, to] : layers)
        mask = (old & layerBit(from)) != 0 ? mask | layerBit(to) : mask & ~layerBit(to);
    return mask;
}

/// Adds copies of the subtrees under new ids, each before the sibling that `before` gives, and returns their roots.
/// A reference to one of the copied nodes, or to a part of one, comes to point at its copy.
NodeIds addCopies(Transaction& transaction, const std::vector<Subtree>& subtrees, const auto& before) {
    std::unordered_map<NodeId, NodeId> copies;
    std::vector<Node> instances;
    NodeIds roots;
    for (const Subtree& subtree : subtrees) {
        for (bool isRoot = true; Node node : subtree) {
            if (node.as<Instance>())
                instances.push_back(node);
            const NodeId original = std::exchange(node.id, 0);
            if (!isRoot)
                node.parent = copies.at(node.parent);
            copies[original] = transaction.add(std::move(node), isRoot ? before(original) : 0);
            isRoot = false;
        }
        roots.push_back(copies.at(subtree.front().id));
    }
    const Scene& scene = transaction.scene();
    const ReferenceVisitor pointAtCopy{.node = [&](NodeId& target) {
        if (const auto copy = copies.find(target); copy != copies.end())
            target = copy->second;
        else if (const PartPath path =
                     scene.find(target) ? PartPath() : PartLookup(scene.header()).pathAmong(instances, target);
                 !path.empty())
            target = bakedIdOf(copies.at(path.front()), {path.begin() + 1, path.end()});
    }};
    for (const auto& [original, copy] : copies)
        transaction.update(copy, [&](Node& node) { visitReferences(node, pointAtCopy); });
    return roots;
}

} // namespace

Subtree standaloneCopyOf(const SceneTree& scene, NodeId id) {
    const Slot slot = scene.slotOf(id), hud = hudCameraAbove(scene, slot), parent = hud == noSlot ? rootSlot : hud;
    Subtree nodes = subtreeOf(scene, slot);
    nodes.front() = asChildOf(scene, slot, parent);
    if (scene.layerOf(slot) != 0)
        nodes.front().layer = scene.layerOf(slot);
    return nodes;
}

NodeId addCopy(Transaction& transaction, const Subtree& subtree, NodeId before) {
    return addCopies(transaction, {subtree}, [before](NodeId) { return before; }).front();
}

NodeIds duplicate(Transaction& transaction, const NodeIds& ids) {
    const Scene& scene = transaction.scene();
    std::vector<Subtree> originals;
    for (const NodeId id : ids)
        originals.push_back(subtreeOf(scene, scene.slotOf(id)));
    return addCopies(transaction, originals, [&scene](NodeId original) { return scene.nextSiblingId(original); });
}

void removeNodes(Transaction& transaction, const NodeIds& ids) {
    const Scene& scene = transaction.scene();
    std::set<std::string> labels, orphans;
    for (const auto& asset : scene.header().assets)
        if (asset->label)
            labels.insert(asset->id);
    for (const NodeId id : ids) {
        if (!labels.empty())
            for (const Slot slot : scene.subtree(scene.slotOf(id)))
                forEachAssetOf(scene[slot], [&](const std::string& asset) {
                    if (labels.contains(asset))
                        orphans.insert(asset);
                });
        transaction.remove(id);
    }
    if (orphans.empty())
        return;
    for (const Slot slot : scene.documentOrder())
        forEachAssetOf(scene[slot], scene.header(), [&orphans](const std::string& asset) { orphans.erase(asset); });
    transaction.updateHeader([&](Header& header) {
        std::erase_if(header.assets, [&](const Shared<Asset>& asset) { return orphans.contains(asset->id); });
    });
}

Scene copyOut(const SceneTree& scene, const NodeIds& ids, const std::filesystem::path& folder) {
    std::vector<Node> nodes;
    std::set<std::string> used, classes;
    const auto use = [&used](const std::string& asset) { used.insert(asset); };
    for (const NodeId id : inDocumentOrder(scene, ids)) {
        Subtree subtree = standaloneCopyOf(scene, id);
        subtree.front().parent = 0;
        for (Node& node : subtree) {
            std::ranges::move(classesNamedBy(node), std::inserter(classes, classes.end()));
            forEachAssetOf(nodes.emplace_back(std::move(node)), scene.header(), use);
        }
    }
    Header header{.layers = scene.header().layers};
    for (const ClassDefinition& definition : scene.header().classes)
        if (classes.erase(definition.name) > 0)
            header.classes.push_back(definition);
    forEachDefaultAsset(header, use);
    for (auto asset : scene.header().assets) {
        if (!used.contains(asset->id))
            continue;
        for (std::string* path : asset.edit().filePaths())
            *path = utf8Of(resolvePath(folder, *path));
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

    const auto pointAtAdopted = [&assets](std::string& id) { id = assets.contains(id) ? assets.at(id) : id; };
    for (ClassDefinition definition : copied.header().classes)
        if (!scene.header().classNamed(definition.name)) {
            visitAssetDefaults(definition, pointAtAdopted);
            putClass(transaction, std::move(definition));
        }
    // A reference to a part of a pasted instance is found through its prefab.
    transaction.updateHeader([&folder](Header& header) { loadPrefabs(header, folder); });

    const LayerMask hud = hudLayers(scene);
    std::vector<Subtree> pasted;
    for (const Slot top : copied.children(rootSlot)) {
        Subtree subtree = subtreeOf(copied, top);
        if (!subtree.front().layer && layers.at(0) != 0)
            subtree.front().layer = 0;
        for (Node& node : subtree) {
            const bool isHud = node.as<Camera>() && node.as<Camera>()->isHud();
            visitReferences(node, copied.header(),
                            {.asset = pointAtAdopted,
                             .layer = [&](LayerId& id) { id = layers.contains(id) ? layers.at(id) : id; },
                             .mask = [&](LayerMask& mask) { mask = adoptMask(mask, isHud, layers); }});
        }
        if (const LayerMask bit = layerBit(subtree.front().layer.value_or(0));
            (hud & bit) != 0 && !subtree.front().as<Camera>())
            if (const Slot camera = hudCamera(scene, bit); camera != noSlot)
                subtree.front().parent = scene[camera].id;
        pasted.push_back(std::move(subtree));
    }
    return addCopies(transaction, pasted, [](NodeId) { return NodeId{0}; });
}

} // namespace standee
