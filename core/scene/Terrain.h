#pragma once

#include "core/scene/Grids.h"

namespace standee {

struct TileLayer {
    std::string name;
    /// A hidden layer counts as if it were empty.
    bool visible = true;
    TileGrid tiles;
    UnknownKeys unknownKeys;
    bool operator==(const TileLayer&) const = default;
};

/// A side of a cell. North is −Z, and east is +X.
enum class Side : uint8_t { North, East, South, West };
constexpr std::array<Side, 4> allSides{Side::North, Side::East, Side::South, Side::West};

/// From a cell to its neighbour on that side.
Cell stepToward(Side side);
/// The indices into Corners of the side's two ends: left and right, as they are seen from outside the cell.
std::array<size_t, 2> endsOf(Side side);
inline Side opposite(Side side) {
    return static_cast<Side>((static_cast<int>(side) + 2) % 4);
}

/// The tiles that are painted on the walls which face one way. A wall belongs to the higher of its two cells.
struct WallPaint {
    Side side = Side::North;
    /// Counted from the wall's top, in cells. None paints the whole height.
    std::optional<int32_t> row;
    TileGrid tiles;
    UnknownKeys unknownKeys;
    bool operator==(const WallPaint&) const = default;
};

/// A grid of tiles and heights in the node's XZ plane. Copying one is cheap, whatever its size.
struct Terrain {
    double cell = 1;
    double step = 0.5;
    bool flat = false;
    bool unlit = false;
    /// Of the walls that are not painted. While it is empty, a wall shows the lowest tile of its cell.
    Shared<Tile> wall;
    /// Drawn over the top row of those walls whose top row is not painted.
    Shared<Tile> wallTop;
    HeightGrid heights;
    /// In drawing order.
    std::vector<TileLayer> tileLayers;
    /// Sorted by side and then by row. None is empty, unless it has unknown keys.
    std::vector<WallPaint> walls;

    /// Whether some visible layer has a tile there.
    bool exists(Cell at) const;
    /// All 0 on a flat terrain.
    Corners cornersOf(Cell at) const { return flat ? Corners{} : heights[at]; }
    /// The empty tile where that is not painted.
    const Tile& wallTile(Cell at, Side side, std::optional<int32_t> row) const;
    /// The empty tile erases. `tile` must not be a reference into this terrain.
    void setWallTile(Cell at, Side side, std::optional<int32_t> row, const Tile& tile);

    /// These reach the default walls and the palette of every chunk, so one tile may come many times.
    void forEachTile(const std::function<void(const Tile&)>& visit) const;
    void changeTiles(const std::function<void(Tile&)>& change);

    bool operator==(const Terrain&) const = default;
};

} // namespace standee
