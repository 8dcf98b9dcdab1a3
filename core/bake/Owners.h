#pragma once

#include "core/scene/SceneTree.h"

namespace standee {

/// The node that a person edits to change this one. What a terrain, a path or a text generates cannot be edited, so its
/// owner is the outermost such node that it comes from. Any other node owns itself.
inline Slot ownerOf(const SceneTree& scene, Slot slot) {
    Slot owner = slot;
    for (Slot maker = scene.makerOf(slot); maker != noSlot; maker = scene.makerOf(maker))
        if (scene[maker].as<Terrain>() || scene[maker].as<Path>() || scene[maker].as<TextBlock>())
            owner = maker;
    return owner;
}

/// Null unless the node is a chunk or an animated cell, or one of their groups.
inline const Terrain* terrainThatMade(const SceneTree& scene, Slot slot) {
    const Slot maker = scene.makerOf(slot);
    return maker == noSlot ? nullptr : scene[maker].as<Terrain>();
}

/// Whether the node is a piece of one continuous surface: of a terrain, of a text, or of a path's joined art.
inline bool isPieceOfSurface(const SceneTree& scene, Slot slot) {
    const Slot owner = ownerOf(scene, slot);
    const auto* path = scene[owner].as<Path>();
    return owner != slot && (!path || path->arrangement == Arrangement::Joined);
}

} // namespace standee
