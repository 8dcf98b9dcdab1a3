#include "core/scene/SceneTree.h"

#include <stdexcept>

namespace standee {

const Node* SceneTree::find(NodeId id) const {
    const Slot slot = slotOf(id);
    return slot == noSlot || slot == rootSlot ? nullptr : &(*this)[slot];
}

const Node& SceneTree::node(NodeId id) const {
    return (*this)[existingSlotOf(id)];
}

NodeId SceneTree::nextSiblingId(NodeId id) const {
    const Slot next = nextSibling(existingSlotOf(id));
    return next == noSlot ? 0 : (*this)[next].id;
}

std::vector<Slot> SceneTree::children(Slot slot) const {
    std::vector<Slot> found;
    for (Slot child = firstChild(slot); child != noSlot; child = nextSibling(child))
        found.push_back(child);
    return found;
}

bool SceneTree::isWithin(Slot slot, Slot ancestor) const {
    while (slot != noSlot && slot != ancestor)
        slot = parentOf(slot);
    return slot != noSlot;
}

LayerId SceneTree::layerOf(Slot slot) const {
    for (; slot != noSlot; slot = parentOf(slot))
        if (const auto layer = (*this)[slot].layer)
            return *layer;
    return 0;
}

Slot SceneTree::existingSlotOf(NodeId id) const {
    const Slot slot = slotOf(id);
    if (slot == noSlot)
        throw std::out_of_range("no node has the id " + std::to_string(id));
    return slot;
}

} // namespace standee
