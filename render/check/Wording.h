#pragma once

#include "render/plan/Stage.h"

namespace standee {

/// The node's name, or its id where it has none.
inline Text nameOf(const Node& node) {
    return node.name().empty() ? Text::tr("node %1").arg(node.id) : Text::verbatim(node.name());
}

inline Text nameOf(const Stage& stage, Slot slot) {
    return nameOf(stage.scene()[slot]);
}

inline const Layer& layerOf(const Stage& stage, Slot slot) {
    return *stage.scene().header().layer(stage[slot].layer);
}

/// To three digits, for a sentence.
inline double roughly(double number) {
    if (std::abs(number) < 1e-12)
        return 0;
    const double scale = std::pow(10., std::max(2 - std::floor(std::log10(std::abs(number))), 0.));
    return std::round(number * scale) / scale;
}

} // namespace standee
