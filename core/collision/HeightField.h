#pragma once

#include "core/collision/Prism.h"
#include "core/format/CellRuns.h"

namespace standee {

/// A shape of the form `heights`, placed in a world where Y is up. Its cells become prisms only when they are asked
/// for.
class HeightField {
public:
    /// It has no cells when the shape's `cells` cannot be read.
    HeightField(const CollisionShape& shape, const Placement& placement);

    /// The least and the greatest corner on the ground.
    std::array<Vec2, 2> bounds() const;
    /// Appends one prism for each planar cell near the box, and two for each bent one, row by row.
    void addPrisms(const Vec2& least, const Vec2& greatest, std::vector<Prism>& prisms) const;

private:
    Vec3 pointAt(Cell cell, size_t corner, double height) const;

    SolidCells m_cells;
    Vec3 m_origin;
    /// One cell along x, one step up, and one cell along z, in the world.
    Mat3 m_steps;
};

} // namespace standee
