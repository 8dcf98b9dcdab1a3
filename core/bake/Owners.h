#pragma once

#include "core/bake/Derived.h"

namespace standee {

/// Null unless the node is a chunk or an animated cell, or one of their groups.
inline const Terrain* terrainThatMade(const SceneTree& scene, Slot slot) {
    const Slot maker = scene.makerOf(slot);
    return maker == noSlot ? nullptr : scene[maker].as<Terrain>();
}

/// Whether the node is a piece of one continuous surface: of a terrain, of a text, or of a path's joined art.
inline bool isPieceOfSurface(const SceneTree& scene, Slot slot) {
    const Slot owner = ownerOf(scene, slot);
    const auto* path = scene[owner].as<Path>();
    return owner != slot && (!path || path->arrangement != Arrangement::Copies);
}

} // namespace standee
