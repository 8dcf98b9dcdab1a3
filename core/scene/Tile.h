#pragma once

#include "core/scene/Values.h"

namespace standee {

/// What is painted on one cell: a frame, a clip or an auto-tile of an image.
struct Tile {
    /// Empty for no tile.
    std::string asset;
    std::string frame;
    std::string clip;
    std::string autotile;
    /// Swaps x and y. It applies before the other two.
    bool flipDiagonal = false;
    bool flipX = false;
    bool flipY = false;
    UnknownKeys unknownKeys;

    bool empty() const { return asset.empty(); }
    bool operator==(const Tile&) const = default;
};

} // namespace standee
