#pragma once

// An instance generates parts, which can be edited. Any other kind generates derived nodes, such as a terrain's chunks
// and a path's art, which only show their owner: the editor selects, lists and changes the owner in their place.

#include "core/scene/Kinds.h"
#include "core/scene/SceneTree.h"

namespace standee {

/// The outermost terrain, path or text that generated the node, or else the node itself.
inline Slot ownerOf(const SceneTree& scene, Slot slot) {
    for (Slot maker = scene.makerOf(slot); maker != noSlot; maker = scene.makerOf(maker))
        if (!hasDrawnKind(scene[maker]) && !scene[maker].as<Instance>())
            slot = maker;
    return slot;
}

inline bool isDerived(const SceneTree& scene, Slot slot) {
    return ownerOf(scene, slot) != slot;
}

/// The terrain of which the node is a chunk or an animated cell, or noSlot.
inline Slot terrainMaking(const SceneTree& scene, Slot slot) {
    const Slot maker = scene.makerOf(slot);
    return maker != noSlot && scene[maker].as<Terrain>() ? maker : noSlot;
}

} // namespace standee
