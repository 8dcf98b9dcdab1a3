#pragma once

#include "app/import/maps/Outlines.h"
#include "app/import/maps/tiled/Element.h"

namespace standee::tiled {

/// Where the cells and the objects of a map are drawn.
class Grid {
public:
    explicit Grid(const Element& map);

    MapGrid kind() const;
    glm::ivec2 cellSize() const { return m_cellSize; }
    bool isHexagonal() const { return m_orientation == Orientation::Hexagonal; }
    bool isIsometric() const { return m_orientation == Orientation::Isometric; }

    /// The top left of the box around the cell.
    Vec2 cornerOf(Cell cell) const;
    /// Puts tiles whose positions are such corners into drawing order.
    void sort(std::vector<MapPlacedTile>& tiles) const;
    /// The top left and the size of the box around these cells.
    std::pair<Vec2, Vec2> boundsOf(Cell first, Cell count) const;

    /// From the coordinates that objects have in the file.
    Vec2 project(const Vec2& point) const { return m_projection * point + m_origin; }
    MapOutline project(MapOutline outline) const;

private:
    enum class Orientation : uint8_t { Orthogonal, Isometric, Staggered, Hexagonal, Oblique };

    bool isStaggered() const { return m_orientation == Orientation::Staggered || isHexagonal(); }

    Orientation m_orientation;
    glm::ivec2 m_cellSize;
    maps::Mat2 m_projection{1};
    Vec2 m_origin{0, 0};
    /// 1 along an axis that is drawn from its start, and -1 along one that is drawn from its end.
    Vec2 m_directions{1, 1};

    /// Along this axis, every other row or column is moved by half a cell.
    int m_staggerAxis = 1;
    bool m_staggersEven = false;
    /// From one cell to the next, and the size that a staggered grid takes its cells to have.
    Vec2 m_pitch{0, 0}, m_evenSize{0, 0};
    /// How far a cell reaches into the next row or column.
    double m_tip = 0;
};

/// From the coordinates of objects on an isometric grid of this size, which both count in the height of a cell.
maps::Mat2 isometricProjection(const Vec2& cellSize);
/// Tiled projects an outline first, and then turns it about its position.
MapOutline projected(MapOutline outline, const maps::Mat2& projection, const Vec2& origin);

} // namespace standee::tiled
