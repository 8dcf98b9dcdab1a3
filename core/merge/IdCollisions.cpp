#include "core/merge/IdCollisions.h"

#include "core/edit/LayerEdits.h"
#include "core/edit/ReferenceEdits.h"

#include <bit>
#include <map>

namespace standee::merge {
namespace {

using LayerMoves = std::map<LayerId, LayerId>;
using AssetRenames = std::map<std::string, std::string>;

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

AssetRenames assetRenames(const Header& base, const Header& ours, const Header& theirs) {
    AssetRenames names;
    Header all = theirs;
    for (const Header* other : {&base, &ours})
        all.assets.insert(all.assets.end(), other->assets.begin(), other->assets.end());
    for (const auto& asset : theirs.assets)
        if (const Asset* colliding = ours.asset(asset->id);
            colliding && colliding->path != asset->path && !base.asset(asset->id))
            all.assets.emplace_back(Asset{.id = names[asset->id] = all.freeAssetId(asset->id)});
    return names;
}

} // namespace

std::vector<Text> resolveIdCollisions(const Header& base, const Header& ours, Scene& theirs) {
    const LayerMoves moves = layerMoves(base, ours, theirs.header());
    const AssetRenames names = assetRenames(base, ours, theirs.header());
    std::vector<Text> notes;
    if (moves.empty() && names.empty())
        return notes;
    Transaction transaction(theirs);
    transaction.updateHeader([&](Header& header) {
        for (Layer& layer : header.layers)
            if (const auto move = moves.find(layer.id); move != moves.end()) {
                notes.push_back(Text::tr("their new layer \"%1\" moved from bit %2 to bit %3")
                                    .arg(layer.name)
                                    .arg(move->first)
                                    .arg(move->second));
                layer.id = move->second;
            }
        for (auto& asset : header.assets)
            if (const auto name = names.find(asset->id); name != names.end()) {
                notes.push_back(Text::tr("their new asset \"%1\" is now \"%2\"").arg(name->first).arg(name->second));
                asset.edit().id = name->second;
            }
    });
    updateReferences(transaction, {.asset = [&](std::string& id) { id = names.contains(id) ? names.at(id) : id; },
                                   .layer = [&](LayerId& id) { id = moves.contains(id) ? moves.at(id) : id; },
                                   .mask = [&](LayerMask& mask) { mask = movedMask(mask, moves); }});
    transaction.commit();
    return notes;
}

} // namespace standee::merge
