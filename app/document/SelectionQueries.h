#pragma once
// Questions about the selection, which decide whether an action is enabled and what it acts on.

#include "app/document/Document.h"

namespace standee {

template <class Payload>
NodeIds selectedOfType(const Document& document) {
    NodeIds ids = document.selection().ids();
    std::erase_if(ids, [&document](NodeId id) { return !document.scene().node(id).as<Payload>(); });
    return ids;
}

template <class Payload>
bool anySelected(const Document& document) {
    return std::ranges::any_of(document.selectedRepresentatives(),
                               [&document](NodeId id) { return document.scene().node(id).as<Payload>() != nullptr; });
}

/// The one selected asset, when it is an image; otherwise null.
inline const Asset* selectedImage(const Document& document) {
    const auto& ids = document.selectedAssets();
    const Asset* asset = ids.size() == 1 ? document.scene().header().asset(ids.front()) : nullptr;
    return asset && asset->type == AssetType::Image ? asset : nullptr;
}

/// The one selected asset, or the one that the active node shows. Null for one that only a prefab has.
inline const Asset* currentAsset(const Document& document) {
    const Header& header = document.authored().header();
    if (const auto ids = document.selectedAssets(); !ids.empty())
        return ids.size() == 1 ? header.asset(ids.front()) : nullptr;
    const Node* node = document.scene().find(document.selection().active());
    const Asset* shown = node ? header.asset(node->asset()) : nullptr;
    return shown && !shown->label ? shown : nullptr;
}

} // namespace standee
