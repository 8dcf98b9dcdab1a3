#pragma once

// Paints marks on a terrain's cells and walls, over the view.

#include "app/tools/Handle.h"
#include "app/tools/terrain/TerrainTarget.h"
#include "core/terrain/TileEdits.h"

namespace standee {

class TerrainOverlay {
public:
    /// All must outlive it.
    TerrainOverlay(QPainter& painter, const Canvas& canvas, const Placement& placement, const Terrain& terrain)
        : m_painter(painter), m_canvas(canvas), m_placement(placement), m_terrain(terrain) {}

    /// Draws around the cells. Those that do not exist count as `emptyLevel` steps high.
    void outline(const CellSet& cells, const QColor& color, int emptyLevel = 0) const;
    void outline(const Cells& cells, const QColor& color, int emptyLevel = 0) const {
        outline(CellSet(cells.begin(), cells.end()), color, emptyLevel);
    }
    /// Draws around one row of a wall, or all of it.
    void outline(Wall wall, std::optional<int> row, const QColor& color) const;
    /// Draws the edges of the cells around this one, fading with distance.
    void gridAround(Cell centre) const;

private:
    Vec3 cornerOf(Cell cell, size_t corner, double steps) const;
    QPolygonF edgeOf(Cell cell, Side side, int emptyLevel) const;
    void stroke(const QPainterPath& path, const QColor& color) const;

    QPainter& m_painter;
    const Canvas& m_canvas;
    const Placement& m_placement;
    const Terrain& m_terrain;
};

/// Paints a short text, such as a size, beside the mouse.
void paintCursorNote(QPainter& painter, const Vec2& pixel, const QString& text);
/// As in "4 × 3".
QString sizeText(const CellRect& area);

} // namespace standee
