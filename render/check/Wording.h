#pragma once

// What the sentences of explanations and findings call things.

#include "render/check/Origin.h"

namespace standee {

/// What a terrain or a path generates goes by the name of that node.
inline Text nameOf(const Stage& stage, Slot slot) {
    return stage.scene()[ownerOf(stage.scene(), slot)].displayName();
}

/// The same with the cell, where there is one: `Ground (cell 3, 4)`.
inline Text nameOf(const Stage& stage, Slot slot, const Origin& origin) {
    const Text name = nameOf(stage, slot);
    return origin.spot ? Text::tr("%1 (%2)").arg(name).arg(describeSpot(*origin.spot)) : name;
}

inline const Layer& layerOf(const Stage& stage, Slot slot) {
    return *stage.scene().header().layer(stage[slot].layer);
}

} // namespace standee
