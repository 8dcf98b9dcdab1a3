#pragma once

#include "core/edit/Selection.h"

namespace standee {

/// The editor's own eye, lock and solo. They are not in the scene file, and the game does not know them.
struct EditorVisibility {
    std::unordered_set<NodeId> hiddenNodes, lockedNodes;
    LayerMask hiddenLayers = 0, lockedLayers = 0, soloLayers = 0;

    LayerMask shownLayers() const { return soloLayers != 0 ? soloLayers : ~hiddenLayers; }

    /// Each holds for a node's descendants too.
    bool hides(const Scene& scene, Slot slot) const { return isCovered(hiddenNodes, ~shownLayers(), scene, slot); }
    bool locks(const Scene& scene, Slot slot) const { return isCovered(lockedNodes, lockedLayers, scene, slot); }

    /// So that a later layer that takes a deleted one's bit inherits nothing.
    void keepLayers(LayerMask existing) {
        for (LayerMask* mask : {&hiddenLayers, &lockedLayers, &soloLayers})
            *mask &= existing;
    }

private:
    static bool isCovered(const std::unordered_set<NodeId>& nodes, LayerMask layers, const Scene& scene, Slot slot) {
        if (layers != 0 && (layers & layerBit(scene.layerOf(slot))) != 0)
            return true;
        for (; !nodes.empty() && slot != noSlot; slot = scene.parentOf(slot))
            if (nodes.contains(scene[slot].id))
                return true;
        return false;
    }
};

} // namespace standee
