#pragma once

#include "core/scene/SceneTree.h"

namespace standee {

/// The id of the node of the file that made this one. None for a node that is in the file itself.
inline std::optional<NodeId> sourceIdOf(const SceneTree& scene, NodeId id) {
    const Slot slot = scene.slotOf(id);
    if (slot == noSlot || !scene.isGenerated(slot))
        return std::nullopt;
    return scene[scene.sourceOf(slot)].id;
}

/// Node::mention, which for a generated node also leads back to the file: `"Glow" (node 81) in "Lamp" (node 7)`.
inline Text mentionWithSource(const SceneTree& scene, NodeId id) {
    const std::optional<NodeId> source = sourceIdOf(scene, id);
    const Text own = scene.node(id).mention();
    return source ? Text::tr("%1 in %2").arg(own).arg(scene.node(*source).mention()) : own;
}

} // namespace standee
