#pragma once

#include "render/plan/Plan.h"

namespace standee {

/// How each layer sorts in one view, by the layer's id.
struct LayerRules {
    LayerRules() = default;
    LayerRules(const Header& header, const View& view);

    /// The layer's place in the drawing order.
    std::array<uint8_t, limits::layers> indices{};
    std::array<SortMode, limits::layers> modes{};
    /// Zero for a layer that the view does not draw.
    std::array<Vec3, limits::layers> directions{};
};

/// Ascending keys are the drawing order.
struct SortKey {
    Pass pass;
    uint8_t layerIndex;
    int32_t order;
    /// The distance, negated.
    int64_t nearness;
    uint32_t rank;
    auto operator<=>(const SortKey&) const = default;
};

SortKey sortKeyOf(const Stage& stage, Draw draw, const LayerRules& rules, const View& view, double time);

/// Rounds a distance to steps of 1/1024, halves up.
inline int64_t distanceSteps(double distance) {
    constexpr double farthest = 0x1p61;
    const double raised = distance * 1024 + 0.5;
    const double limited = raised > -farthest ? std::min(raised, farthest) : -farthest;
    // Without SSE 4, std::floor costs more than the rest of a sprite's key.
    const auto truncated = static_cast<int64_t>(limited);
    return truncated - (limited < static_cast<double>(truncated) ? 1 : 0);
}

} // namespace standee
