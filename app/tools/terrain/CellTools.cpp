#include "app/tools/terrain/CellTools.h"

namespace standee {
namespace {

constexpr const char* selectCellsId = "select-cells";

Cells markedCellsOf(const TerrainSettings& settings, Cell shift = Cell(0)) {
    Cells cells;
    for (const Cell cell : settings.marked)
        cells.push_back(cell + shift);
    return cells;
}

} // namespace

EyedropperTool::EyedropperTool(TerrainSettings& settings)
    : TerrainTool({.id = "tile-eyedropper",
                   .name = Tr::tr("Eyedropper"),
                   .shortcut = Qt::Key_I,
                   .tip = Tr::tr("Takes tiles from the terrain to paint with. A right click does so with any tool.")},
                  tileFamily, settings) {}

QString EyedropperTool::usage(const ShortcutText& /*shortcutText*/) const {
    return Tr::tr("Click to pick a tile, or drag to pick a block.");
}

void EyedropperTool::paintHover(QPainter& painter, const TerrainOverlay& overlay, const StrokeStart& start) const {
    if (const TerrainSpot& spot = start.hit.spot; spot.wall)
        overlay.outline(Wall{spot.cell, *spot.wall}, spot.row, overlay_color::plain);
    else
        TerrainTool::paintHover(painter, overlay, start);
}

Drag EyedropperTool::begin(const Canvas& canvas, const StrokeStart& start) {
    StrokeStart unshifted = start;
    unshifted.pointer.modifiers = {};
    Drag drag = markingDrag(canvas, unshifted);
    drag.finish = [this, start, mark = drag.finish] {
        mark();
        const CellSet cells = std::exchange(settings().marked, {});
        pickTiles(start, {*cells.begin(), *cells.rbegin()});
    };
    return drag;
}

SelectCellsTool::SelectCellsTool(TerrainSettings& settings)
    : TerrainTool({.id = selectCellsId,
                   .name = Tr::tr("Select Cells"),
                   .shortcut = Qt::Key_S,
                   .tip = Tr::tr("Marks cells to move, copy or delete, with all their layers, heights and walls.")},
                  tileFamily, settings) {}

QString SelectCellsTool::usage(const ShortcutText& shortcutText) const {
    if (settings().isPasting)
        return Tr::tr("Click to put the cells down. Esc cancels.");
    if (settings().marked.empty())
        return Tr::tr("Drag to select cells.");
    return Tr::tr("Drag the cells to move them, with Ctrl a copy. Shift+drag selects more. %1 copies, %2 deletes.")
        .arg(shortcutText("copy"), shortcutText("delete"));
}

CellRect SelectCellsTool::pasteInto(Terrain& terrain, Cell centre) const {
    const std::optional<CopiedCells>& copied = settings().copied;
    if (!copied)
        return {centre, centre};
    const Cell shift = centre - copied->area.least - (copied->area.size() - 1) / 2;
    copyCells(copied->terrain, copied->cells, terrain, shift);
    return copied->area.shifted(shift);
}

std::optional<Node> SelectCellsTool::trial(const Canvas& canvas, const Pointer& pointer) const {
    const std::optional<StrokeStart> start = settings().isPasting ? startAt(canvas, pointer) : std::nullopt;
    if (!start)
        return std::nullopt;
    TerrainStroke stroke(canvas.document(), settings(), start->target);
    pasteInto(stroke.result, start->cell());
    return stroke.trial();
}

void SelectCellsTool::paintHover(QPainter& painter, const TerrainOverlay& overlay, const StrokeStart& start) const {
    if (!settings().isPasting && !settings().marked.contains(start.cell()))
        TerrainTool::paintHover(painter, overlay, start);
}

Drag SelectCellsTool::begin(const Canvas& canvas, const StrokeStart& start) {
    if (std::exchange(settings().isPasting, false)) {
        TerrainStroke stroke(canvas.document(), settings(), start.target);
        const Cells pasted = pasteInto(stroke.result, start.cell()).cells();
        settings().marked = {pasted.begin(), pasted.begin() + std::min<ptrdiff_t>(std::ssize(pasted), maxCellsAtOnce)};
        stroke.commit(Tr::tr("Paste cells"));
        return {};
    }
    const bool grabs = settings().marked.contains(start.cell()) && !start.pointer.shift();
    return grabs ? movingDrag(canvas, start) : markingDrag(canvas, start);
}

Drag SelectCellsTool::movingDrag(const Canvas& canvas, const StrokeStart& start) {
    const auto stroke = std::make_shared<TerrainStroke>(canvas.document(), settings(), start.target);
    const auto shift = std::make_shared<Cell>(0);
    const bool copies = start.pointer.modifiers.testFlag(Qt::ControlModifier);
    return {[=, this](const Pointer& pointer) {
                const Cell wanted = start.cellAt(pointer.pixel).value_or(start.cell() + *shift) - start.cell();
                if (std::exchange(*shift, wanted) == wanted)
                    return;
                stroke->restart();
                if (!copies)
                    removeCells(stroke->result, markedCellsOf(settings()));
                copyCells(start.target.terrain(), markedCellsOf(settings()), stroke->result, wanted);
                stroke->show();
            },
            [=, this] {
                const Cells moved = markedCellsOf(settings(), *shift);
                settings().marked = {moved.begin(), moved.end()};
                stroke->commit(copies ? Tr::tr("Copy cells") : Tr::tr("Move cells"));
            },
            [=, this, &canvas](QPainter& painter) {
                TerrainOverlay(painter, canvas, start.target.placement(), stroke->result)
                    .outline(markedCellsOf(settings(), *shift), overlay_color::selected);
            }};
}

void copyMarkedCells(const Canvas& canvas, TerrainSettings& settings) {
    CopiedCells copied{.cells = markedCellsOf(settings)};
    copied.area = {copied.cells.front(), copied.cells.front()};
    for (const Cell cell : copied.cells)
        copied.area = {glm::min(copied.area.least, cell), glm::max(copied.area.greatest, cell)};
    copyCells(TerrainTarget(canvas, settings, Vec2(0)).terrain(), copied.cells, copied.terrain, Cell(0));
    settings.copied = std::move(copied);
}

void removeMarkedCells(const Canvas& canvas, TerrainSettings& settings, const QString& name) {
    TerrainStroke stroke(canvas.document(), settings, {canvas, settings, Vec2(0)});
    if (const QString why = stroke.target.refusal(); !why.isEmpty()) {
        canvas.document().notify(why);
        return;
    }
    removeCells(stroke.result, markedCellsOf(settings));
    settings.marked.clear();
    stroke.commit(name);
}

void startPastingCells(Document& document, TerrainSettings& settings) {
    std::string missing;
    if (settings.copied)
        settings.copied->terrain.forEachTile([&](const Tile& tile) {
            if (!document.scene().header().asset(tile.asset))
                missing = tile.asset;
        });
    if (!missing.empty()) {
        document.notify(Tr::tr("The copied cells have tiles of \"%1\". Import that image first.").arg(toQt(missing)));
        return;
    }
    settings.selectTool(selectCellsId);
    settings.marked.clear();
    settings.isPasting = true;
    settings.onChanged();
}

} // namespace standee
