#include "app/export/godot/HeightFaces.h"

#include "core/terrain/Surface.h"

namespace standee::godot {

HeightFaces::HeightFaces(const SceneTree& scene) : m_scene(scene) {
    for (const Slot slot : scene.documentOrder())
        if (const auto* shape = scene[slot].as<CollisionShape>(); shape && shape->form == ShapeForm::Heights) {
            const Result<SolidCells> cells = parseSolidCells(shape->cells);
            m_cells[slot] = cells ? *cells : SolidCells();
            m_chunks[keyOf(slot, {0, 0})] = slot;
        }
}

std::vector<Vec3> HeightFaces::of(Slot slot) const {
    const Vec3& size = m_scene[slot].as<CollisionShape>()->size;
    std::vector<Vec3> faces;
    for (size_t index = 0; index < chunkCells; ++index) {
        const std::optional<Corners>& existing = m_cells.at(slot)[index];
        if (!existing)
            continue;
        const Corners corners = *existing;
        const Cell cell = cellOf({0, 0}, index);
        const auto pointAt = [&](size_t corner, int height) {
            const Cell gridPoint = cell + Cell(corner & 1, corner >> 1);
            return Vec3(gridPoint.x, height, gridPoint.y) * size;
        };
        for (const auto& triangle : trianglesOf(corners))
            for (const size_t corner : triangle)
                faces.push_back(pointAt(corner, corners[corner]));
        for (const Side side : allSides) {
            const WallSpan wall = wallBetween(corners, cornersBeside(slot, cell + stepToward(side)), side);
            const size_t left = endsOf(side)[0], right = endsOf(side)[1];
            const Vec3 topLeft = pointAt(left, wall.top[0]), bottomRight = pointAt(right, wall.bottom[1]);
            if (wall.top[0] != wall.bottom[0])
                faces.insert(faces.end(), {topLeft, pointAt(left, wall.bottom[0]), bottomRight});
            if (wall.top[1] != wall.bottom[1])
                faces.insert(faces.end(), {topLeft, bottomRight, pointAt(right, wall.top[1])});
        }
    }
    return faces;
}

HeightFaces::ChunkKey HeightFaces::keyOf(Slot slot, ChunkIndex shift) const {
    const Node& node = m_scene[slot];
    const Vec3 size = glm::max(node.as<CollisionShape>()->size, 1e-9);
    const Vec3 chunk = glm::round(node.position / size / double{chunkSide});
    return {m_scene.parentOf(slot), chunk.x + shift.x, chunk.z + shift.y};
}

Corners HeightFaces::cornersBeside(Slot slot, Cell cell) const {
    if (chunkOf(cell) != ChunkIndex(0)) {
        const auto next = m_chunks.find(keyOf(slot, chunkOf(cell)));
        if (next == m_chunks.end())
            return {};
        slot = next->second;
    }
    return m_cells.at(slot)[indexInChunk(cell)].value_or(Corners{});
}

} // namespace standee::godot
