#include "core/merge/ReusedIds.h"

#include "core/base/Files.h"
#include "core/classes/FieldReferences.h"
#include "core/edit/LayerEdits.h"
#include "core/merge/IdCollisions.h"

#include <bit>
#include <set>

namespace standee::merge {
namespace {

/// The nodes that refer to each layer and each asset.
struct Users {
    explicit Users(const Scene& scene) {
        for (const Slot slot : scene.documentOrder()) {
            Node node = scene[slot];
            visitReferences(node, scene.header(),
                            {.asset = [&](const std::string& id) { ofAsset[id].insert(node.id); },
                             .layer = [&](LayerId id) { ofLayer[id].insert(node.id); }});
        }
    }

    std::map<LayerId, std::set<NodeId>> ofLayer;
    std::map<std::string, std::set<NodeId>> ofAsset;
};

/// It was only renamed or relinked if most of the nodes that used it, and that the side still has, go on using it.
bool keepsItsUsers(const std::set<NodeId>& before, const std::set<NodeId>& now, const Scene& side) {
    const auto left = std::ranges::count_if(before, [&side](NodeId id) { return side.find(id) != nullptr; });
    const auto staying = std::ranges::count_if(before, [&now](NodeId id) { return now.contains(id); });
    return staying * 2 > left;
}

LayerMask changedMaskBits(const Scene& base, const Scene& side) {
    LayerMask bits = 0;
    for (const Slot slot : base.cameras())
        if (const Node* camera = side.find(base[slot].id); camera && camera->as<Camera>())
            bits |= base[slot].as<Camera>()->cullingMask ^ camera->as<Camera>()->cullingMask;
    return bits;
}

} // namespace

void separateReusedIds(const Scene& base, Scene& side, const Scene& other, std::vector<Text>& conflicts) {
    const Header &old = base.header(), now = side.header();
    if (old.layers == now.layers && old.assets == now.assets)
        return;
    Users inBase(base), inSide(side), inOther(other);
    const auto isReused = [&](auto users, const auto& id, bool isChangedByOther) {
        return (isChangedByOther || !std::ranges::includes((inBase.*users)[id], (inOther.*users)[id])) &&
               !keepsItsUsers((inBase.*users)[id], (inSide.*users)[id], side);
    };

    const auto noteSeparation = [&conflicts](const Text& thing, const std::string& successor) {
        conflicts.push_back(Text::tr("%1: one side has \"%2\" in its place, and the other used or changed it; that is "
                                     "taken as a new one, not as a new name")
                                .arg(thing)
                                .arg(successor));
    };

    IdChanges changes;
    LayerMask taken = existingLayers(old) | existingLayers(now) | existingLayers(other.header());
    for (const Layer& layer : now.layers) {
        const Layer *before = old.layer(layer.id), *others = other.header().layer(layer.id);
        // Layer 0 cannot be deleted.
        if (layer.id == 0 || !before || !others || layer.name == before->name || layer.name == others->name ||
            !isReused(&Users::ofLayer, layer.id,
                      *others != *before || (changedMaskBits(base, other) & layerBit(layer.id)) != 0))
            continue;
        if (taken == allLayers) {
            conflicts.push_back(Text::tr("the layer \"%1\": one side replaced it with \"%2\", and the other put nodes "
                                         "on it; no bit is free to keep both")
                                    .arg(before->name)
                                    .arg(layer.name));
            continue;
        }
        taken |= layerBit(changes.layers[layer.id] = static_cast<LayerId>(std::countr_one(taken)));
        noteSeparation(Text::tr("the layer \"%1\"").arg(before->name), layer.name);
    }
    const auto fileName = [](const Asset& asset) { return pathFromUtf8(asset.path).filename(); };
    for (const Shared<Asset>& asset : now.assets) {
        const Asset *before = old.asset(asset->id), *others = other.header().asset(asset->id);
        if (before && others && fileName(*asset) != fileName(*before) && asset->path != others->path &&
            isReused(&Users::ofAsset, asset->id, *others != *before)) {
            changes.giveFreeAssetId(asset->id, {&old, &now, &other.header()});
            noteSeparation(Text::tr("the asset \"%1\"").arg(asset->id), asset->path);
        }
    }
    changeIds(side, changes);

    // What the side did to a reused bit of a mask was meant for the new layer.
    Transaction transaction(side);
    for (const Slot slot : base.cameras())
        if (const Node* camera = side.find(base[slot].id); camera && camera->as<Camera>())
            for (const auto& move : changes.layers)
                setLayerSeen(transaction, base[slot].id, move.first,
                             (base[slot].as<Camera>()->cullingMask & layerBit(move.first)) != 0);
    transaction.commit();
}

} // namespace standee::merge
