#include "app/tools/terrain/TerrainOverlay.h"

namespace standee {

Vec3 TerrainOverlay::cornerOf(Cell cell, size_t corner, double steps) const {
    const Vec2 along = Vec2(cell + Cell(corner & 1, corner >> 1)) * m_terrain.cell;
    return m_placement.toWorld({along.x, steps * m_terrain.step, along.y});
}

QPolygonF TerrainOverlay::edgeOf(Cell cell, Side side, int emptyLevel) const {
    const Corners corners = m_terrain.exists(cell) ? m_terrain.cornersOf(cell) : levelCorners(emptyLevel);
    const std::array<size_t, 2> ends = endsOf(side);
    return m_canvas.outlineOf({cornerOf(cell, ends[0], corners[ends[0]]), cornerOf(cell, ends[1], corners[ends[1]])});
}

void TerrainOverlay::stroke(const QPainterPath& path, const QColor& color) const {
    m_painter.strokePath(path, QPen(overlay_color::shadow, 3.5, Qt::SolidLine, Qt::RoundCap));
    m_painter.strokePath(path, QPen(color, 1.6, Qt::SolidLine, Qt::RoundCap));
}

void TerrainOverlay::outline(const CellSet& cells, const QColor& color, int emptyLevel) const {
    QPainterPath path;
    for (const Cell cell : cells)
        for (const Side side : allSides)
            if (!cells.contains(cell + stepToward(side)))
                path.addPolygon(edgeOf(cell, side, emptyLevel));
    stroke(path, color);
}

void TerrainOverlay::outline(Wall wall, std::optional<int> row, const QColor& color) const {
    const WallSpan span = wallOf(m_terrain, wall.cell, wall.side);
    const double rowSteps = m_terrain.cell / m_terrain.step;
    const auto pointAt = [&](size_t end, double rowsDown) {
        return cornerOf(wall.cell, endsOf(wall.side)[end],
                        std::max<double>(span.top[end] - rowsDown * rowSteps, span.bottom[end]));
    };
    const int top = row.value_or(0), bottom = row ? *row + 1 : INT_MAX;
    stroke(pathThrough(m_canvas.outlineOf({pointAt(0, top), pointAt(1, top), pointAt(1, bottom), pointAt(0, bottom)}),
                       true),
           color);
}

void TerrainOverlay::gridAround(Cell centre) const {
    constexpr int reach = 3;
    for (const Cell cell : CellRect{centre - reach, centre + reach}.cells())
        for (const Side side : allSides) {
            const double away = glm::length(Vec2(cell - centre) + Vec2(stepToward(side)) / 2.);
            // Only the centre's own level is drawn, since a cliff may hide the others.
            if (away >= reach || std::abs(m_terrain.cornersOf(cell)[0] - m_terrain.cornersOf(centre)[0]) > 0)
                continue;
            m_painter.setPen(QPen(QColor(255, 255, 255, static_cast<int>(60 * (1 - away / reach))), 1));
            m_painter.drawPolyline(edgeOf(cell, side, 0));
        }
}

void paintCursorNote(QPainter& painter, const Vec2& pixel, const QString& text) {
    paintLabel(painter, toQt(pixel + Vec2(0, 22)), text);
}

QString sizeText(const CellRect& area) {
    return QString("%1 × %2").arg(area.size().x).arg(area.size().y);
}

} // namespace standee
