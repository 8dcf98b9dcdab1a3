#include "core/merge/IdCollisions.h"

#include "core/edit/LayerEdits.h"
#include "core/edit/ReferenceEdits.h"

#include <bit>
#include <map>

namespace standee::merge {
namespace {

using LayerMoves = std::map<LayerId, LayerId>;

LayerMoves layerMoves(const Header& base, const Header& ours, const Header& theirs) {
    LayerMoves moves;
    LayerMask taken = existingLayers(base) | existingLayers(ours) | existingLayers(theirs);
    const auto isNew = [&base](const Layer* layer) { return layer && !base.layer(layer->id); };
    for (const Layer& layer : theirs.layers) {
        if (!isNew(&layer))
            continue;
        if (const Layer* sameName = ours.layerNamed(layer.name); isNew(sameName)) {
            if (sameName->id != layer.id)
                moves[layer.id] = sameName->id;
        } else if (ours.layer(layer.id)) {
            if (taken == allLayers)
                return {};
            taken |= layerBit(moves[layer.id] = static_cast<LayerId>(std::countr_one(taken)));
        }
    }
    return moves;
}

/// Moves each layer's bit to its new id. The vacated bit takes the old value of the destination bit, which `theirs` did
/// not use for a layer.
LayerMask movedMask(LayerMask mask, const LayerMoves& moves) {
    LayerMask moved = mask;
    const auto copyBit = [&](LayerId from, LayerId to) {
        moved = (mask & layerBit(from)) != 0 ? moved | layerBit(to) : moved & ~layerBit(to);
    };
    for (const auto& [from, to] : moves)
        copyBit(to, from);
    for (const auto& [from, to] : moves)
        copyBit(from, to);
    return moved;
}

} // namespace

void IdChanges::giveFreeAssetId(const std::string& id, const std::vector<const Header*>& headers) {
    Header all;
    for (const Header* header : headers)
        all.assets.insert(all.assets.end(), header->assets.begin(), header->assets.end());
    for (const auto& given : assets)
        all.assets.emplace_back(Asset{.id = given.second});
    assets[id] = all.freeAssetId(id);
}

void changeIds(Scene& scene, const IdChanges& changes) {
    if (changes.layers.empty() && changes.assets.empty())
        return;
    const auto changeIn = [](const auto& newIds) {
        return [&newIds](auto& id) { id = newIds.contains(id) ? newIds.at(id) : id; };
    };
    Transaction transaction(scene);
    updateReferences(transaction, {.asset = changeIn(changes.assets),
                                   .layer = changeIn(changes.layers),
                                   .mask = [&](LayerMask& mask) { mask = movedMask(mask, changes.layers); }});
    transaction.updateHeader([&](Header& header) {
        for (Layer& layer : header.layers)
            changeIn(changes.layers)(layer.id);
        for (auto& asset : header.assets)
            changeIn(changes.assets)(asset.edit().id);
    });
    transaction.commit();
}

std::vector<Text> resolveIdCollisions(const Header& base, const Header& ours, Scene& theirs) {
    IdChanges changes{.layers = layerMoves(base, ours, theirs.header())};
    std::vector<Text> notes;
    for (const Layer& layer : theirs.header().layers)
        if (changes.layers.contains(layer.id))
            notes.push_back(Text::tr("their new layer \"%1\" moved from bit %2 to bit %3")
                                .arg(layer.name)
                                .arg(layer.id)
                                .arg(changes.layers.at(layer.id)));
    for (const auto& asset : theirs.header().assets)
        if (const Asset* colliding = ours.asset(asset->id);
            colliding && colliding->path != asset->path && !base.asset(asset->id)) {
            changes.giveFreeAssetId(asset->id, {&base, &ours, &theirs.header()});
            notes.push_back(
                Text::tr("their new asset \"%1\" is now \"%2\"").arg(asset->id).arg(changes.assets.at(asset->id)));
        }
    changeIds(theirs, changes);
    return notes;
}

} // namespace standee::merge
