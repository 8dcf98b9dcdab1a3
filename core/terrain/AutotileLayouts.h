#pragma once

// The ways in which sheets commonly arrange the frames of an auto-tile.

#include "core/base/Text.h"
#include "core/terrain/TileSheet.h"

namespace standee {

struct AutotileLayout {
    /// Marks a place that the layout does not use.
    static constexpr int unused = -1;
    /// Rows from the top. Each entry is a key of Autotile::tiles.
    using Keys = std::vector<std::vector<int>>;

    std::string id;
    Text name;
    AutotileKind kind = AutotileKind::Blob;
    Keys keys;
    /// The rows below `keys`, which make a second auto-tile for the walls under the first.
    Keys wallKeys;
    /// Where the 3 × 3 block lies, in a layout that adds inner corners to one.
    std::optional<Cell> blockAt;

    glm::ivec2 size() const { return {keys.front().size(), keys.size() + wallKeys.size()}; }
};

/// Among those of one size, the more common come first.
const std::vector<AutotileLayout>& autotileLayouts();

/// The layout's auto-tile, and then its wall's if it has one, from the block whose top left tile is at `corner`. They
/// have no names. Empty when the sheet lacks too many of the frames.
std::vector<Autotile> autotilesFrom(const AutotileLayout& layout, const TileSheet& sheet, Cell corner);

} // namespace standee
