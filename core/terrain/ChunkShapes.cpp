#include "core/terrain/ChunkShapes.h"

#include "core/format/CellRuns.h"

#include <glm/trigonometric.hpp>

namespace standee {
namespace {

/// From the tile's picture to its cell, as x and z.
Vec2 flippedInCell(Vec2 point, const Tile& tile) {
    if (tile.flipDiagonal)
        std::swap(point.x, point.y);
    return point * Vec2(tile.flipX ? -1 : 1, tile.flipY ? -1 : 1);
}

Node tileShapeNode(ChunkIndex chunk, const ChunkSurface& surface, Cell local, Cell count, const TileSource& source) {
    const AssetShape& own = *source.shape;
    CollisionShape shape = own.shape();
    Node node = Node::named("Shape " + std::to_string(chunk.x * chunkSide + local.x) + ", " +
                                std::to_string(chunk.y * chunkSide + local.y),
                            Group{});
    const auto heights = std::ranges::minmax(surface.heights[local]);
    shape.size *= Vec3(count.x, 1, count.y) * surface.cell;
    shape.size.y += (heights.max - heights.min) * surface.step;
    for (Vec2& point : shape.points)
        point *= surface.cell;
    const Vec2 middle = Vec2(chunk * chunkSide + local) + Vec2(count) / 2. +
                        flippedInCell({own.position.x, own.position.z}, source.tile);
    node.position = {middle.x * surface.cell, heights.min * surface.step + own.position.y * surface.cell,
                     middle.y * surface.cell};
    if (!fillsItsCell(own)) {
        // A tile's shape turns about Y alone. Its flips are a mirror in x, if they mirror at all, and then a turn.
        const bool mirrors = (source.tile.flipDiagonal != source.tile.flipX) != source.tile.flipY;
        const Vec2 depthAxis = flippedInCell({cosSin(own.rotation.y).y, cosSin(own.rotation.y).x}, source.tile);
        node.rotation.y = roundOffNoise(glm::degrees(std::atan2(depthAxis.x, depthAxis.y)));
        for (Vec2& point : shape.points)
            point.x *= mirrors ? -1 : 1;
    }
    node.id = 1 + indexInChunk(local);
    node.payload = Payload(std::move(shape));
    return node;
}

} // namespace

bool fillsItsCell(const AssetShape& shape) {
    return shape.form == ShapeForm::Box && shape.size.x == 1 && shape.size.z == 1 && shape.position.x == 0 &&
           shape.position.z == 0 && shape.rotation == Vec3(0);
}

std::vector<Node> chunkShapes(ChunkIndex chunk, const ChunkSurface& surface, const CellShapeTiles& tiles) {
    std::vector<Node> nodes;
    SolidCells cells;
    for (size_t index = 0; index < chunkCells && !surface.flat; ++index)
        if (const Cell local = cellOf({0, 0}, index); surface.exists[local])
            cells[index] = surface.heights[local];
    if (std::ranges::any_of(cells, [](const std::optional<Corners>& cell) { return cell.has_value(); })) {
        Node& heights =
            nodes.emplace_back(Node::named("Heights " + std::to_string(chunk.x) + ", " + std::to_string(chunk.y),
                                           CollisionShape{.form = ShapeForm::Heights,
                                                          .size = {surface.cell, surface.step, surface.cell},
                                                          .cells = cellsText(cells)}));
        heights.position = Vec3(chunk.x, 0, chunk.y) * (chunkSide * surface.cell);
    }

    CellShapeTiles left = tiles;
    for (size_t index = 0; index < chunkCells; ++index) {
        const TileSource* source = left[index];
        if (!source)
            continue;
        const Cell first = cellOf({0, 0}, index);
        const auto joins = [&](Cell from, Cell count) {
            bool isSame =
                fillsItsCell(*source->shape) && from.x + count.x <= chunkSide && from.y + count.y <= chunkSide;
            for (int x = 0; x < count.x && isSame; ++x) {
                const TileSource* other = left[indexInChunk(from + Cell(x, 0))];
                isSame = other && *other->shape == *source->shape &&
                         surface.heights[from + Cell(x, 0)] == surface.heights[first];
            }
            return isSame;
        };
        Cell count(1);
        while (joins(first + Cell(count.x, 0), {1, 1}))
            ++count.x;
        while (joins(first + Cell(0, count.y), {count.x, 1}))
            ++count.y;
        for (int z = 0; z < count.y; ++z)
            std::fill_n(left.begin() + static_cast<std::ptrdiff_t>(indexInChunk(first + Cell(0, z))), count.x, nullptr);
        nodes.push_back(tileShapeNode(chunk, surface, first, count, *source));
    }
    return nodes;
}

} // namespace standee
