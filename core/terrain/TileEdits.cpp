#include "core/terrain/TileEdits.h"

namespace standee {
namespace {

bool hasTileInAnyLayer(const Terrain& terrain, Cell cell) {
    return std::ranges::any_of(terrain.tileLayers,
                               [cell](const TileLayer& layer) { return !layer.tiles[cell].empty(); });
}

void removeShape(Terrain& terrain, Cell cell) {
    terrain.heights.set(cell, {});
    for (const Side side : allSides)
        fillWall(terrain, {cell, side}, {});
}

Side nextSideClockwise(Side side) {
    return static_cast<Side>((static_cast<int>(side) + 1) % 4);
}

} // namespace

void paintCells(Terrain& terrain, size_t layer, const Cells& cells, const TileBrush& brush, Cell origin,
                int newHeight) {
    TileGrid& tiles = terrain.tileLayers.at(layer).tiles;
    for (const Cell cell : cells) {
        const Tile& tile = brush.tileAt(cell, origin);
        if (tile.empty())
            continue;
        if (!terrain.flat && !hasTileInAnyLayer(terrain, cell))
            terrain.heights.set(cell, levelCorners(newHeight));
        tiles.set(cell, tile);
    }
}

void eraseCells(Terrain& terrain, size_t layer, const Cells& cells) {
    TileGrid& tiles = terrain.tileLayers.at(layer).tiles;
    for (const Cell cell : cells) {
        if (tiles[cell].empty())
            continue;
        tiles.set(cell, {});
        if (!hasTileInAnyLayer(terrain, cell))
            removeShape(terrain, cell);
    }
}

std::optional<Cells> cellsToFill(const Terrain& terrain, size_t layer, Cell start, size_t limit) {
    const TileGrid& tiles = terrain.tileLayers.at(layer).tiles;
    const bool startExists = terrain.exists(start);
    const auto joins = [&](Cell from, Cell to) {
        if (tiles[to] != tiles[start] || terrain.exists(to) != startExists)
            return false;
        const Side side = *std::ranges::find(allSides, to - from, stepToward);
        return wallOf(terrain, from, side).empty() && wallOf(terrain, to, opposite(side)).empty();
    };
    return connectedCells(start, joins, limit);
}

std::optional<size_t> topLayerAt(const Terrain& terrain, Cell cell) {
    for (size_t index = terrain.tileLayers.size(); index-- > 0;)
        if (terrain.tileLayers[index].visible && !terrain.tileLayers[index].tiles[cell].empty())
            return index;
    return std::nullopt;
}

void removeCells(Terrain& terrain, const Cells& cells) {
    for (size_t layer = 0; layer < terrain.tileLayers.size(); ++layer)
        eraseCells(terrain, layer, cells);
}

void copyCells(const Terrain& from, const Cells& cells, Terrain& to, Cell shift) {
    while (to.tileLayers.size() < from.tileLayers.size())
        to.tileLayers.push_back({from.tileLayers[to.tileLayers.size()].name});
    for (const Cell cell : cells) {
        if (!hasTileInAnyLayer(from, cell))
            continue;
        removeCells(to, {cell + shift});
        for (size_t layer = 0; layer < from.tileLayers.size(); ++layer)
            to.tileLayers[layer].tiles.set(cell + shift, from.tileLayers[layer].tiles[cell]);
        if (to.flat)
            continue;
        to.heights.set(cell + shift, from.cornersOf(cell));
        for (const WallPaint& paint : from.walls)
            if (!paint.tiles[cell].empty())
                to.setWallTile(cell + shift, paint.side, paint.row, paint.tiles[cell]);
    }
}

std::vector<Wall> connectedWalls(const Terrain& terrain, Wall start) {
    std::vector<Wall> found{start};
    std::array<CellSet, 4> seen;
    seen[static_cast<size_t>(start.side)].insert(start.cell);
    for (size_t next = 0; next < found.size() && found.size() < maxCellsAtOnce; ++next) {
        const Wall wall = found[next];
        for (const Side along : {nextSideClockwise(wall.side), opposite(nextSideClockwise(wall.side))}) {
            const Cell beside = wall.cell + stepToward(along);
            // Straight on, around an outer corner, and around an inner one.
            for (const Wall joined : {Wall{beside, wall.side}, Wall{wall.cell, along},
                                      Wall{beside + stepToward(wall.side), opposite(along)}})
                if (!wallOf(terrain, joined.cell, joined.side).empty() &&
                    seen[static_cast<size_t>(joined.side)].insert(joined.cell).second)
                    found.push_back(joined);
        }
    }
    return found;
}

void fillWall(Terrain& terrain, Wall wall, const Tile& tile) {
    std::vector<std::optional<int32_t>> paintedRows;
    for (const WallPaint& paint : terrain.walls)
        if (paint.side == wall.side && !paint.tiles[wall.cell].empty())
            paintedRows.push_back(paint.row);
    for (const std::optional<int32_t> row : paintedRows)
        terrain.setWallTile(wall.cell, wall.side, row, {});
    if (!tile.empty())
        terrain.setWallTile(wall.cell, wall.side, std::nullopt, tile);
}

Tile tileOnWall(const Terrain& terrain, Wall wall, int row) {
    for (const Tile& tile : {terrain.wallTile(wall.cell, wall.side, row), row == 0 ? *terrain.wallTop : Tile(),
                             terrain.wallTile(wall.cell, wall.side, std::nullopt), *terrain.wall})
        if (!tile.empty())
            return tile;
    for (const TileLayer& layer : terrain.tileLayers)
        if (layer.visible && !layer.tiles[wall.cell].empty())
            return layer.tiles[wall.cell];
    return {};
}

} // namespace standee
