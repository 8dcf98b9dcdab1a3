#pragma once

#include "core/edit/Selection.h"

namespace standee {

/// Which nodes and layers are hidden, locked or soloed in the editor. This is not saved in the scene file.
struct EditorVisibility {
    std::unordered_set<NodeId> hiddenNodes, lockedNodes;
    LayerMask hiddenLayers = 0, lockedLayers = 0, soloLayers = 0;

    LayerMask shownLayers() const { return soloLayers != 0 ? soloLayers : ~hiddenLayers; }

    /// Hiding or locking a node also hides or locks its descendants.
    bool hides(const SceneTree& scene, Slot slot) const { return isCovered(hiddenNodes, ~shownLayers(), scene, slot); }
    bool locks(const SceneTree& scene, Slot slot) const { return isCovered(lockedNodes, lockedLayers, scene, slot); }

    /// Clears the bits of deleted layers, so that a new layer that reuses a bit starts visible and unlocked.
    void keepLayers(LayerMask existing) {
        for (LayerMask* mask : {&hiddenLayers, &lockedLayers, &soloLayers})
            *mask &= existing;
    }

private:
    static bool isCovered(const std::unordered_set<NodeId>& nodes, LayerMask layers, const SceneTree& scene,
                          Slot slot) {
        if (layers != 0 && (layers & layerBit(scene.layerOf(slot))) != 0)
            return true;
        for (; !nodes.empty() && slot != noSlot; slot = scene.parentOf(slot))
            if (nodes.contains(scene[slot].id))
                return true;
        return false;
    }
};

} // namespace standee
