#pragma once

// What the sentences of explanations and findings call things.

#include "render/plan/Stage.h"

namespace standee {

inline Text nameOf(const Stage& stage, Slot slot) {
    return stage.scene()[slot].displayName();
}

inline const Layer& layerOf(const Stage& stage, Slot slot) {
    return *stage.scene().header().layer(stage[slot].layer);
}

} // namespace standee
