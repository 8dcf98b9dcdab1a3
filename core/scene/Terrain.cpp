#include "core/scene/Terrain.h"

namespace standee {
namespace {

auto findWallPaint(auto& walls, Side side, std::optional<int32_t> row) {
    return std::ranges::lower_bound(walls, std::pair(side, row), {},
                                    [](const WallPaint& paint) { return std::pair(paint.side, paint.row); });
}

} // namespace

Cell stepToward(Side side) {
    constexpr std::array<Cell, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return steps[static_cast<size_t>(side)];
}

std::array<size_t, 2> endsOf(Side side) {
    constexpr std::array<std::array<size_t, 2>, 4> ends{{{1, 0}, {3, 1}, {2, 3}, {0, 2}}};
    return ends[static_cast<size_t>(side)];
}

bool Terrain::exists(Cell at) const {
    return std::ranges::any_of(tileLayers,
                               [at](const TileLayer& layer) { return layer.visible && !layer.tiles[at].empty(); });
}

const Tile& Terrain::wallTile(Cell at, Side side, std::optional<int32_t> row) const {
    static const Tile none;
    const auto paint = findWallPaint(walls, side, row);
    return paint != walls.end() && paint->side == side && paint->row == row ? paint->tiles[at] : none;
}

void Terrain::setWallTile(Cell at, Side side, std::optional<int32_t> row, const Tile& tile) {
    auto paint = findWallPaint(walls, side, row);
    if (paint == walls.end() || paint->side != side || paint->row != row)
        paint = walls.insert(paint, {side, row});
    paint->tiles.set(at, tile);
    if (paint->tiles.empty() && paint->unknownKeys.empty())
        walls.erase(paint);
}

void Terrain::forEachTile(const std::function<void(const Tile&)>& visit) const {
    for (const Tile* tile : {&*wall, &*wallTop})
        if (!tile->empty())
            visit(*tile);
    for (const TileLayer& layer : tileLayers)
        layer.tiles.forEachTile(visit);
    for (const WallPaint& paint : walls)
        paint.tiles.forEachTile(visit);
}

void Terrain::changeTiles(const std::function<void(Tile&)>& change) {
    for (Shared<Tile>* shared : {&wall, &wallTop}) {
        Tile tile = **shared;
        if (!tile.empty())
            change(tile);
        *shared = tile.empty() ? Shared<Tile>() : Shared(tile);
    }
    for (TileLayer& layer : tileLayers)
        layer.tiles.changeTiles(change);
    for (WallPaint& paint : walls)
        paint.tiles.changeTiles(change);
    std::erase_if(walls, [](const WallPaint& paint) { return paint.tiles.empty() && paint.unknownKeys.empty(); });
}

} // namespace standee
