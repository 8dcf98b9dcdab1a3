#pragma once

#include "core/format/CellRuns.h"
#include "core/scene/SceneTree.h"

namespace standee::godot {

/// Turns the shapes of the form `heights` into triangles, cliffs included. A cliff on the edge of a chunk needs the
/// next chunk of the same terrain, so this knows them all.
class HeightFaces {
public:
    explicit HeightFaces(const SceneTree& scene);

    /// Three corners for each triangle, in the node's space, counter-clockwise from outside.
    std::vector<Vec3> of(Slot slot) const;

private:
    /// The terrain's slot, and the chunk's x and z.
    using ChunkKey = std::tuple<Slot, double, double>;

    ChunkKey keyOf(Slot slot, ChunkIndex shift) const;
    /// `cell` counts from the shape's first cell. One that does not exist is at height 0.
    Corners cornersBeside(Slot slot, Cell cell) const;

    const SceneTree& m_scene;
    std::map<Slot, SolidCells> m_cells;
    std::map<ChunkKey, Slot> m_chunks;
};

} // namespace standee::godot
