#pragma once

// A look with animated tiles, as the frames of one clip.

#include "core/terrain/TileSources.h"

namespace standee {

constexpr std::string_view lookClipName = "tile";

bool isAnimated(const Look& look);

struct LookAnimation {
    /// Each shows the whole stack of tiles.
    std::vector<Image> steps;
    /// In milliseconds.
    std::vector<double> durations;
    bool loop = true;
};

/// Clips of different lengths play together, unless one does not loop or they need too many steps to come round. Then
/// only the topmost plays.
LookAnimation animate(const Look& look);

/// An image asset with the clip `lookClipName`. Its colours are multiplied by `gain`, and its id follows from the look.
Asset animationAsset(const Look& look, const LookAnimation& animation, const glm::vec3& gain);

} // namespace standee
