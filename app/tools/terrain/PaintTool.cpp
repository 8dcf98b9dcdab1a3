#include "app/tools/terrain/PaintTool.h"

#include "app/tools/terrain/StandingBlock.h"

namespace standee {
namespace {

/// A larger fill would make the cursor lag, so it shows only after the click.
constexpr size_t maxPreviewedCells = 4096;

} // namespace

/// Works out what one stroke makes of the terrain. The preview is the same stroke, never shown to the document.
class PaintTool::Painting {
public:
    Painting(const PaintTool& tool, const Canvas& canvas, const StrokeStart& start)
        : stroke(canvas.document(), tool.settings(), start.target), m_start(start), m_erases(tool.m_erases),
          m_brush(m_erases ? TileBrush() : tool.settings().brush), m_shape(tool.shapeFor(start.pointer)),
          m_origin(m_shape == PaintShape::Rectangle ? start.cell() : start.cell() - (m_brush.dabSize() - 1) / 2),
          m_last(start.cell()), m_height(start.hit.point.y), m_pixel(start.pointer.pixel) {}

    /// False when a fill would cover more than `limit` cells.
    bool begin(size_t limit) {
        if (const std::optional<Side> side = m_start.hit.spot.wall) {
            const Wall first{m_start.hit.spot.cell, *side};
            for (const Wall wall : m_shape == PaintShape::Fill ? connectedWalls(before(), first) : std::vector{first})
                paintWall(wall, m_start.hit.spot.row);
            return true;
        }
        if (m_shape != PaintShape::Fill) {
            reach(m_start.cell());
            return true;
        }
        const std::optional<Cells> cells = cellsToFill(before(), m_start.target.layer(), m_start.cell(), limit);
        if (cells)
            paint(*cells, m_origin);
        return cells.has_value();
    }

    void moveTo(const Vec2& pixel) {
        const Vec2 from = std::exchange(m_pixel, pixel);
        if (m_shape == PaintShape::Fill || from == pixel)
            return;
        if (m_start.hit.spot.wall) {
            const int steps = std::clamp(static_cast<int>(glm::distance(from, pixel) / 4), 1, 100);
            for (int step = 1; step <= steps; ++step)
                paintWallAt(glm::mix(from, pixel, static_cast<double>(step) / steps));
            return;
        }
        // The stroke keeps its height over a cliff's edge, but it follows a slope.
        if (const std::optional<TerrainHit> hit = m_start.target.hitAt(pixel);
            hit && !hit->spot.wall &&
            (!isLevel(before().cornersOf(hit->spot.cell)) || !isLevel(before().cornersOf(m_last))))
            m_height = hit->point.y;
        if (const std::optional<Cell> cell = m_start.target.cellOnPlane(pixel, m_height); cell && *cell != m_last)
            reach(*cell);
    }

    void paintOverlay(QPainter& painter, const Canvas& canvas) const {
        if (m_start.hit.spot.wall || m_shape == PaintShape::Fill)
            return;
        const CellRect area = m_shape == PaintShape::Rectangle ? CellRect::limited(m_start.cell(), m_last)
                                                               : m_brush.dabAt(m_last, m_origin);
        TerrainOverlay(painter, canvas, m_start.target.placement(), stroke.result)
            .outline(area.cells(), overlay_color::plain, m_start.level());
        if (m_shape == PaintShape::Rectangle)
            paintCursorNote(painter, m_pixel, sizeText(area));
    }

    TerrainStroke stroke;

private:
    const Terrain& before() const { return m_start.target.terrain(); }

    void reach(Cell cell) {
        const Cell from = m_shape == PaintShape::Freehand ? m_last : m_start.cell();
        m_last = cell;
        if (m_shape != PaintShape::Freehand)
            stroke.restart();
        if (m_shape == PaintShape::Rectangle) {
            const CellRect area = CellRect::limited(from, cell);
            paint(area.cells(), area.least);
            return;
        }
        CellSet dabs;
        const Cells line = cellsOnLine(from, cell);
        // The cells of an auto-tile join only at their sides, so a diagonal path would fall into pieces.
        for (const Cell passed : m_brush.first().autotile.empty() ? line : joinedBySides(line))
            if (const CellRect dab = m_brush.dabAt(passed, m_origin); dabs.insert(dab.least).second)
                paint(dab.cells(), m_origin);
    }

    void paint(const Cells& cells, Cell origin) {
        if (m_erases)
            eraseCells(stroke.result, m_start.target.layer(), cells);
        else
            paintCells(stroke.result, m_start.target.layer(), cells, m_brush, origin, m_start.level());
    }

    void paintWallAt(const Vec2& pixel) {
        const std::optional<TerrainHit> hit = m_start.target.hitAt(pixel);
        const TerrainSpot spot = hit ? hit->spot : TerrainSpot();
        if (spot.wall)
            paintWall({spot.cell, *spot.wall}, m_shape == PaintShape::Line ? m_start.hit.spot.row : spot.row);
    }

    void paintWall(Wall wall, int row) {
        // The block runs from left to right along the wall, as it is seen from outside.
        const Cell outward = stepToward(wall.side), fromStart = wall.cell - m_start.cell();
        const int column = fromStart.x * outward.y - fromStart.y * outward.x;
        const Cell at = m_brush.isRandom ? wall.cell + Cell(row, static_cast<int>(wall.side)) * 4099 : Cell(column, 0);
        const bool isOneRow = m_shape == PaintShape::Fill ? m_start.pointer.shift() : m_shape != PaintShape::Rectangle;
        if (!isOneRow || (m_erases && before().wallTile(wall.cell, wall.side, row).empty())) {
            fillWall(stroke.result, wall, m_brush.tileAt(at, Cell(0)));
            return;
        }
        const int rows = wallOf(before(), wall.cell, wall.side).rows(before().cell / before().step);
        for (int down = 0; down < m_brush.dabSize().y && row + down < rows; ++down)
            stroke.result.setWallTile(wall.cell, wall.side, row + down, m_brush.tileAt(at + Cell(0, down), Cell(0)));
    }

    StrokeStart m_start;
    bool m_erases;
    TileBrush m_brush;
    PaintShape m_shape;
    /// Where the top left tile of the block's first dab lies.
    Cell m_origin;
    Cell m_last;
    double m_height;
    Vec2 m_pixel;
};

ToolOptions PaintTool::options() {
    if (m_erases)
        return {};
    return {.toggles = {
                {"random-tiles", Tr::tr("Random"), "tile-random",
                 Tr::tr("Each cell gets one of the picked tiles, by chance."), &settings().brush.isRandom, Qt::Key_D},
                {"stand-tiles", Tr::tr("Stand Up"), "billboard",
                 Tr::tr("A click stands the picked block up as one sprite, such as a tree."), &settings().standsUp}}};
}

PaintShape PaintTool::shapeFor(const Pointer& pointer) const {
    if (m_shape == PaintShape::Freehand && pointer.modifiers.testFlag(Qt::ControlModifier))
        return PaintShape::Rectangle;
    return m_shape == PaintShape::Freehand && pointer.shift() ? PaintShape::Line : m_shape;
}

QString PaintTool::refusal(const TerrainTarget& target) const {
    return !m_erases && settings().brush.empty() ? Tr::tr("Pick a tile in the Tiles panel to paint with.")
                                                 : target.refusal();
}

QString PaintTool::usage(const ShortcutText& shortcutText) const {
    if (standsUp())
        return Tr::tr("Click to stand the block up on a cell.");
    if (m_erases)
        return Tr::tr(
            "Drag to erase from this tile layer, or from a wall. Shift+drag is a line, Ctrl+drag a rectangle.");
    switch (m_shape) {
    case PaintShape::Freehand:
        return Tr::tr("Drag to paint cells or walls. Shift+drag is a line, Ctrl+drag a rectangle. Right click picks. "
                      "%1 turns.")
            .arg(shortcutText("turn-tiles-right"));
    case PaintShape::Line:
        return Tr::tr("Drag to paint a line. On walls it keeps to one row.");
    case PaintShape::Rectangle:
        return Tr::tr("Drag to paint a rectangle. On walls it paints their whole height.");
    case PaintShape::Fill:
        break;
    }
    return Tr::tr("Click to fill up to %L1 like cells, or a whole cliff. Shift+click fills one row of a cliff.")
        .arg(maxCellsAtOnce);
}

Subtree PaintTool::ghost(const Canvas& canvas, const Pointer& pointer) const {
    const std::optional<StrokeStart> start = standsUp() ? startAt(canvas, pointer) : std::nullopt;
    return start ? standingTiles(canvas, settings(), *start) : Subtree();
}

std::optional<Node> PaintTool::trial(const Canvas& canvas, const Pointer& pointer) const {
    const std::optional<StrokeStart> start = standsUp() ? std::nullopt : startAt(canvas, pointer);
    if (!start)
        return std::nullopt;
    Painting painting(*this, canvas, *start);
    painting.begin(maxPreviewedCells);
    return painting.stroke.trial();
}

void PaintTool::paintHover(QPainter& /*painter*/, const TerrainOverlay& overlay, const StrokeStart& start) const {
    const PaintShape shape = shapeFor(start.pointer);
    const bool isDab = shape == PaintShape::Freehand || shape == PaintShape::Line;
    if (const TerrainSpot& spot = start.hit.spot; spot.wall && !standsUp()) {
        overlay.outline(Wall{spot.cell, *spot.wall}, isDab ? std::optional(spot.row) : std::nullopt,
                        overlay_color::plain);
        return;
    }
    const glm::ivec2 size = isDab && !m_erases && !standsUp() ? settings().brush.dabSize() : glm::ivec2(1);
    const Cell least = start.cell() - (size - 1) / 2;
    overlay.outline(CellRect{least, least + size - 1}.cells(), overlay_color::plain, start.level());
}

Drag PaintTool::begin(const Canvas& canvas, const StrokeStart& start) {
    if (standsUp()) {
        addStandingBlock(canvas, settings(), start);
        return {};
    }
    const auto painting = std::make_shared<Painting>(*this, canvas, start);
    if (!painting->begin(maxCellsAtOnce)) {
        canvas.document().notify(Tr::tr("Nothing was filled: the area has no edge, or more than %L1 cells. Paint a "
                                        "rectangle, or a border around it.")
                                     .arg(maxCellsAtOnce));
        return {};
    }
    return {
        [painting](const Pointer& pointer) {
            painting->moveTo(pointer.pixel);
            painting->stroke.show();
        },
        [painting, name = m_erases ? Tr::tr("Erase tiles") : Tr::tr("Paint tiles")] { painting->stroke.commit(name); },
        [painting, &canvas](QPainter& painter) { painting->paintOverlay(painter, canvas); }};
}

} // namespace standee
