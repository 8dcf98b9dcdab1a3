#include "app/tools/terrain/HeightTools.h"

#include "core/base/Limits.h"
#include "core/terrain/AutotileEdits.h"
#include "core/terrain/HeightEdits.h"
#include "core/terrain/TileSheet.h"

namespace standee {
namespace {

/// How many steps up a drag has gone. Seen from straight above, each 20 pixels up the screen are one.
int stepsDragged(const View& view, const StrokeStart& start, const Vec2& pixel) {
    const Placement& placement = start.target.placement();
    const Vec3 from = placement.toWorld(start.hit.point);
    const Vec2 perStep =
        view.project(from + placement.pose.basis[1] * start.target.terrain().step) - view.project(from);
    constexpr double shortest = 4, steepDown = 0.95;
    const bool showsHeight = std::abs(glm::dot(view.back, placement.pose.rotation[1])) < steepDown;
    const Vec2 step =
        showsHeight && glm::length(perStep) >= shortest ? perStep : Vec2(0, showsHeight ? -shortest : -20);
    const double steps = glm::dot(pixel - start.pointer.pixel, step) / glm::dot(step, step);
    return static_cast<int>(std::lround(std::clamp<double>(steps, -limits::terrainHeight, limits::terrainHeight)));
}

/// Gives the cell's unpainted walls the auto-tile that goes with its top, if there is one.
void dressWallsOf(Terrain& terrain, Cell cell, const Header& header) {
    for (const TileLayer& layer : terrain.tileLayers) {
        const Tile& top = layer.tiles[cell];
        if (top.autotile.empty() || !findAutotile(header, top.asset, wallAutotileName(top.autotile)))
            continue;
        for (const Side side : allSides)
            if (terrain.wallTile(cell, side, std::nullopt).empty())
                terrain.setWallTile(cell, side, std::nullopt,
                                    {.asset = top.asset, .autotile = wallAutotileName(top.autotile)});
    }
}

} // namespace

QString HeightTool::refusal(const TerrainTarget& target) const {
    if (target.terrain().flat)
        return Tr::tr("A flat terrain, as in a top-down scene, has no heights.");
    if (target.node().id == 0 && settings().brush.empty())
        return Tr::tr("Pick a tile in the Tiles panel for the top of the ground.");
    return target.refusal();
}

void HeightTool::prepare(const Canvas& canvas, TerrainStroke& stroke, const Cells& cells) const {
    Terrain& terrain = stroke.result;
    const Header& header = canvas.scene().header();
    Cells bare = cells;
    std::erase_if(bare, [&terrain](Cell cell) { return terrain.exists(cell); });
    paintCells(terrain, stroke.target.layer(), bare, settings().brush, Cell(0), 0);
    for (const Cell cell : cells)
        dressWallsOf(terrain, cell, header);

    // The first cliff chooses the default. After that, no default wall is the user's choice.
    const std::optional<size_t> layer = cells.empty() ? std::nullopt : topLayerAt(terrain, cells.front());
    if (!layer || !terrain.wall->empty() || !terrain.heights.empty())
        return;
    if (const Asset* image = header.asset(terrain.tileLayers[*layer].tiles[cells.front()].asset))
        terrain.wall = likelyWallTile(TileSheet(*image, canvas.document().assets().sheet(image->id)));
}

PlateauTool::PlateauTool(TerrainSettings& settings)
    : HeightTool({.id = "plateau",
                  .name = Tr::tr("Plateau"),
                  .shortcut = Qt::Key_V,
                  .tip = Tr::tr("Mark a footprint, and drag it up or down.")},
                 settings) {}

QString PlateauTool::usage(const ShortcutText& /*shortcutText*/) const {
    return settings().marked.empty()
               ? Tr::tr("Drag to mark a footprint, or click a plateau to mark all of it.")
               : Tr::tr("Drag the footprint up or down. Shift+drag adds to it, and a drag beside it marks another.");
}

void PlateauTool::paintHover(QPainter& painter, const TerrainOverlay& overlay, const StrokeStart& start) const {
    if (settings().marked.contains(start.cell()) && !start.pointer.shift())
        paintCursorNote(painter, start.pointer.pixel, Tr::tr("Drag up or down"));
    else
        TerrainTool::paintHover(painter, overlay, start);
}

Drag PlateauTool::begin(const Canvas& canvas, const StrokeStart& start) {
    if (settings().marked.contains(start.cell()) && !start.pointer.shift())
        return liftingDrag(canvas, start);
    Drag drag = markingDrag(canvas, start);
    drag.finish = [this, start, mark = drag.finish] {
        mark();
        const Terrain& terrain = start.target.terrain();
        if (settings().marked.size() != 1 || start.level() == 0)
            return;
        const auto isOnSameLevel = [&](Cell /*from*/, Cell to) {
            return terrain.exists(to) && terrain.cornersOf(to) == terrain.cornersOf(start.cell());
        };
        const Cells plateau = connectedCells(start.cell(), isOnSameLevel, maxCellsAtOnce).value_or(Cells());
        settings().marked.insert(plateau.begin(), plateau.end());
    };
    return drag;
}

Drag PlateauTool::liftingDrag(const Canvas& canvas, const StrokeStart& start) {
    struct Lift {
        int steps = 0;
        Vec2 pixel{0};
    };
    const auto stroke = std::make_shared<TerrainStroke>(canvas.document(), settings(), start.target);
    const auto lift = std::make_shared<Lift>();
    Cells cells(settings().marked.begin(), settings().marked.end());
    prepare(canvas, *stroke, cells);
    const Terrain prepared = std::exchange(stroke->result, start.target.terrain());
    std::erase_if(cells, [&prepared](Cell cell) { return !prepared.exists(cell); });
    return {[=, &canvas](const Pointer& pointer) {
                lift->pixel = pointer.pixel;
                const int steps = stepsDragged(canvas.view(), start, pointer.pixel);
                if (std::exchange(lift->steps, steps) == steps)
                    return;
                stroke->result = steps == 0 ? start.target.terrain() : prepared;
                shiftHeights(stroke->result, cells, steps);
                stroke->show();
            },
            [=] { stroke->commit(lift->steps < 0 ? Tr::tr("Lower ground") : Tr::tr("Raise ground")); },
            [=, &canvas](QPainter& painter) {
                TerrainOverlay(painter, canvas, start.target.placement(), stroke->result)
                    .outline(cells, overlay_color::selected);
                paintCursorNote(painter, lift->pixel,
                                Tr::tr("Height %L1").arg((start.level() + lift->steps) * prepared.step));
            }};
}

ToolOptions HeightBrush::options() {
    return {.numbers = {{info().id + "-size", Tr::tr("Size"), Tr::tr("How many cells the brush is across."),
                         &settings().brushSize, 1, widestHeightBrush}}};
}

QString HeightBrush::usage(const ShortcutText& shortcutText) const {
    const QString sizing =
        ' ' + Tr::tr("%1 and %2 change the size.").arg(shortcutText("smaller-brush"), shortcutText("larger-brush"));
    switch (m_kind) {
    case HeightBrushKind::Raise:
        return Tr::tr("Drag to raise the ground to one step above where you begin. Shift lowers.") + sizing;
    case HeightBrushKind::Lower:
        return Tr::tr("Drag to lower the ground to one step below where you begin. Shift raises.") + sizing;
    case HeightBrushKind::Flatten:
        return Tr::tr("Drag to bring the ground to the height at which you begin.") + sizing;
    case HeightBrushKind::Hill:
        break;
    }
    return Tr::tr("Click or drag to heap up a smooth hill. Shift digs a hollow.") + sizing;
}

Cells HeightBrush::cellsAround(Cell centre) const {
    return m_kind == HeightBrushKind::Hill ? cellsUnderHill(centre, size()) : cellsInBrush(centre, size());
}

void HeightBrush::paintHover(QPainter& /*painter*/, const TerrainOverlay& overlay, const StrokeStart& start) const {
    overlay.outline(cellsAround(start.cell()), overlay_color::plain, start.level());
}

void HeightBrush::dab(Terrain& terrain, const StrokeStart& start, Cell centre) const {
    const int direction = (m_kind == HeightBrushKind::Lower) == start.pointer.shift() ? 1 : -1;
    const int level = start.level();
    if (m_kind == HeightBrushKind::Hill)
        addHill(terrain, start.target.terrain(), centre, size(), direction);
    else if (m_kind == HeightBrushKind::Flatten)
        clampHeights(terrain, cellsAround(centre), level, level);
    else if (direction > 0)
        clampHeights(terrain, cellsAround(centre), level + 1, limits::terrainHeight);
    else
        clampHeights(terrain, cellsAround(centre), -limits::terrainHeight, level - 1);
}

Drag HeightBrush::begin(const Canvas& canvas, const StrokeStart& start) {
    const auto stroke = std::make_shared<TerrainStroke>(canvas.document(), settings(), start.target);
    const auto last = std::make_shared<Cell>(start.cell());
    const auto reached = std::make_shared<CellSet>();
    return {[=, this, &canvas](const Pointer& pointer) {
                const Cell to = start.cellAt(pointer.pixel).value_or(*last);
                for (const Cell centre : joinedBySides(cellsOnLine(std::exchange(*last, to), to)))
                    if (reached->insert(centre).second) {
                        prepare(canvas, *stroke, cellsAround(centre));
                        dab(stroke->result, start, centre);
                    }
                stroke->show();
            },
            [stroke] { stroke->commit(Tr::tr("Shape ground")); },
            [=, this, &canvas](QPainter& painter) {
                TerrainOverlay(painter, canvas, start.target.placement(), stroke->result)
                    .outline(cellsAround(*last), overlay_color::plain, start.level());
            }};
}

QString InclineTool::usage(const ShortcutText& /*shortcutText*/) const {
    return Tr::tr("Drag from the edge of one level to another level. Drag sideways too, to make it wider.");
}

Drag InclineTool::begin(const Canvas& canvas, const StrokeStart& start) {
    const auto stroke = std::make_shared<TerrainStroke>(canvas.document(), settings(), start.target);
    const auto covered = std::make_shared<Cells>();
    return {[=, this, &canvas](const Pointer& pointer) {
                const std::optional<TerrainHit> hit = start.target.hitAt(pointer.pixel);
                if (!hit)
                    return;
                stroke->restart();
                covered->clear();
                if (const auto incline = inclineBetween(start.target.terrain(), start.cell(), hit->spot.cell)) {
                    *covered = incline->area.cells();
                    prepare(canvas, *stroke, *covered);
                    (m_buildsStairs ? buildStairs : buildRamp)(stroke->result, *incline);
                }
                stroke->show();
            },
            [=, this, &canvas] {
                if (covered->empty())
                    canvas.document().notify(Tr::tr("Both ends are on one level. Drag from a plateau to the ground."));
                else if (stroke->result.heights == start.target.terrain().heights && m_buildsStairs)
                    canvas.document().notify(Tr::tr("Stairs need levels that are two steps apart or more."));
                stroke->commit(m_buildsStairs ? Tr::tr("Build stairs") : Tr::tr("Build ramp"));
            },
            [=, &canvas](QPainter& painter) {
                TerrainOverlay(painter, canvas, start.target.placement(), stroke->result)
                    .outline(covered->empty() ? Cells{start.cell()} : *covered, overlay_color::plain);
            }};
}

} // namespace standee
