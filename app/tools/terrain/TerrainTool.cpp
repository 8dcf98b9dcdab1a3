#include "app/tools/terrain/TerrainTool.h"

#include "core/terrain/HeightEdits.h"

namespace standee {
namespace {

ToolInfo asBrushOfFamily(ToolInfo info, const char* family) {
    info.icon = info.icon.isEmpty() ? info.id : info.icon;
    info.isBrush = true;
    info.family = family;
    return info;
}

} // namespace

int StrokeStart::level() const {
    return levelOf(target.terrain(), cell());
}

std::optional<Cell> StrokeStart::cellAt(const Vec2& pixel) const {
    return pixel == pointer.pixel ? cell() : target.cellOnPlane(pixel, hit.point.y);
}

TerrainTool::TerrainTool(ToolInfo info, const char* family, TerrainSettings& settings)
    : Tool(asBrushOfFamily(std::move(info), family)), m_settings(settings) {}

std::optional<StrokeStart> TerrainTool::startAt(const Canvas& canvas, const Pointer& pointer) const {
    const TerrainTarget target(canvas, m_settings, pointer.pixel);
    const std::optional<TerrainHit> hit = refusal(target).isEmpty() ? target.hitAt(pointer.pixel) : std::nullopt;
    return hit ? std::optional(StrokeStart{target, *hit, pointer}) : std::nullopt;
}

Drag TerrainTool::press(const Canvas& canvas, const Pointer& pointer) {
    const std::optional<StrokeStart> start = startAt(canvas, pointer);
    if (!start) {
        if (const QString why = refusal({canvas, m_settings, pointer.pixel}); !why.isEmpty())
            canvas.document().notify(why);
        return {};
    }
    Drag drag = begin(canvas, *start);
    const auto alive = std::make_shared<bool>();
    m_drag = alive;
    drag.finish = [alive, finish = drag.finish] { finish(); };
    drag.move(pointer);
    return drag;
}

QString TerrainTool::hint(const Canvas& canvas, const ShortcutText& shortcutText) const {
    const QString why = refusal({canvas, m_settings, Vec2(0)});
    return why.isEmpty() ? usage(shortcutText) : why;
}

void TerrainTool::paintCursor(QPainter& painter, const Canvas& canvas, const Pointer& pointer) const {
    if (!m_drag.expired())
        return;
    const TerrainTarget target(canvas, m_settings, pointer.pixel);
    const TerrainOverlay overlay(painter, canvas, target.placement(), target.terrain());
    if (const std::optional<StrokeStart> start = startAt(canvas, pointer)) {
        if (!start->hit.spot.wall)
            overlay.gridAround(start->cell());
        paintHover(painter, overlay, *start);
    }
    overlay.outline(m_settings.marked, overlay_color::selected);
}

void TerrainTool::paintHover(QPainter& /*painter*/, const TerrainOverlay& overlay, const StrokeStart& start) const {
    overlay.outline(Cells{start.cell()}, overlay_color::plain);
}

bool TerrainTool::rightClick(const Canvas& canvas, const Pointer& pointer) {
    const TerrainTarget target(canvas, m_settings, pointer.pixel);
    if (const std::optional<TerrainHit> hit = target.hitAt(pointer.pixel))
        pickTiles({target, *hit, pointer}, {hit->spot.cell, hit->spot.cell});
    return true;
}

void TerrainTool::pickTiles(const StrokeStart& start, const CellRect& area) {
    const Terrain& terrain = start.target.terrain();
    TileBrush picked{.size = area.size()};
    if (const TerrainSpot& spot = start.hit.spot; spot.wall) {
        picked = {{1, 1}, {tileOnWall(terrain, {spot.cell, *spot.wall}, spot.row)}};
    } else {
        for (const Cell cell : area.cells()) {
            const std::optional<size_t> layer = topLayerAt(terrain, cell);
            picked.tiles.push_back(layer ? terrain.tileLayers[*layer].tiles[cell] : Tile());
        }
        m_settings.layer = topLayerAt(terrain, start.cell()).value_or(m_settings.layer);
    }
    if (picked.empty())
        return;
    m_settings.brush.load(picked.size, picked.tiles);
    m_settings.sheetBlock.reset();
    m_settings.standsUp = false;
    m_settings.onChanged();
    if (info().family == tileFamily)
        m_settings.selectTool(m_settings.paintingTool);
}

Drag TerrainTool::markingDrag(const Canvas& canvas, const StrokeStart& start) {
    struct Marking {
        CellRect area;
        Vec2 pixel;
    };
    const auto marking = std::make_shared<Marking>(Marking{{start.cell(), start.cell()}, start.pointer.pixel});
    const CellSet kept = start.pointer.shift() ? m_settings.marked : CellSet();
    const auto cells = [=] {
        CellSet all = kept;
        const Cells added = marking->area.cells();
        if (all.size() + added.size() <= maxCellsAtOnce)
            all.insert(added.begin(), added.end());
        return all;
    };
    return {[=](const Pointer& pointer) {
                marking->pixel = pointer.pixel;
                if (const std::optional<Cell> cell = start.cellAt(pointer.pixel))
                    marking->area = CellRect::limited(start.cell(), *cell);
            },
            [=, this] {
                m_settings.marked = cells();
                m_settings.onChanged();
            },
            [=, &canvas](QPainter& painter) {
                TerrainOverlay(painter, canvas, start.target.placement(), start.target.terrain())
                    .outline(cells(), overlay_color::selected, start.level());
                paintCursorNote(painter, marking->pixel, sizeText(marking->area));
            }};
}

void TerrainTool::deactivate() {
    m_settings.marked.clear();
    m_settings.isPasting = false;
}

} // namespace standee
