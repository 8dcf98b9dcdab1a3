#include "app/tools/paths/PathTool.h"

#include "app/tools/paths/PathArt.h"
#include "app/tools/paths/PathHandles.h"
#include "app/tools/paths/PathLines.h"
#include "core/path/PathEdits.h"

namespace standee {
namespace {

/// The one selected node if it is a path that can be edited, or else noSlot.
Slot selectedPathIn(const Canvas& canvas) {
    const Selection& selection = canvas.document().selection();
    const Slot slot = canvas.scene().slotOf(selection.active());
    return selection.size() == 1 && canvas.scene()[slot].as<Path>() && canvas.canPick(slot) ? slot : noSlot;
}

} // namespace

PathTool::PathTool()
    : Tool({.id = "path",
            .name = Tr::tr("Path"),
            .icon = "path",
            .shortcut = Qt::Key_K,
            .tip = Tr::tr("Draws a fence, a row or a route by clicks, with the selected asset as its art."),
            .isBrush = true}) {}

ToolOptions PathTool::options() {
    return {.toggles = {{"path-copies", Tr::tr("Copies"), "distribute",
                         Tr::tr("A new path sets out copies of its art, as in an avenue, instead of joining it."),
                         &m_asCopies},
                        {"remove-points", Tr::tr("Remove Points"), "erase",
                         Tr::tr("A click on a point of the selected path removes it, as Shift+click always does."),
                         &m_removesPoints}},
            // The scene view takes Enter itself, so that fields keep theirs.
            .commands = {{"finish-path", Tr::tr("Finish Path") + "\t↵", {}, [this] { *m_drawing = {}; }}}};
}

void PathTool::deactivate() {
    *m_drawing = {};
    m_removesPoints = false;
}

Slot PathTool::drawnPath(const Canvas& canvas) const {
    const Slot slot = selectedPathIn(canvas);
    return !m_removesPoints && slot != noSlot && canvas.scene()[slot].id == m_drawing->path ? slot : noSlot;
}

std::vector<Vec3> PathTool::drawnPoints(const Canvas& canvas) const {
    if (const std::optional<Vec3>& start = m_drawing->start; start && !m_removesPoints)
        return {*start};
    const Slot slot = drawnPath(canvas);
    return slot == noSlot ? std::vector<Vec3>() : shownPointsOf(canvas, slot);
}

std::optional<PathTool::Click> PathTool::clickAt(const Canvas& canvas, const Pointer& pointer) const {
    if (canvas.showsHud() || m_removesPoints)
        return std::nullopt;
    const std::vector<Vec3> points = drawnPoints(canvas);
    const Selection ownArt = drawnPath(canvas) == noSlot ? NodeIds() : NodeIds{m_drawing->path};
    const std::optional<Footing> footing = canvas.footingAt(pointer.pixel, ownArt);
    const Vec3 aimed = footing ? canvas.snappedOn(*footing, pointer) : Vec3(0);
    const auto isUnderMouse = [&pointer](const std::optional<Vec2>& pixel) {
        constexpr double reach = 8;
        return pixel && glm::distance(*pixel, pointer.pixel) <= reach;
    };
    const auto isAimedAt = [&](const Vec3& point) {
        return isUnderMouse(canvas.pixelOf(point)) || (footing && glm::distance(aimed, point) < 1e-6);
    };
    // The second click of a double click lands here.
    if (!points.empty() && (isAimedAt(points.back()) || isUnderMouse(m_drawing->lastClick)))
        return Click{ClickEffect::Finishes, points.back()};
    if (points.size() > 2 && isAimedAt(points.front()))
        return Click{ClickEffect::Closes, points.front()};
    return footing ? std::optional(Click{ClickEffect::AddsPoint, aimed}) : std::nullopt;
}

void PathTool::addPoint(const Canvas& canvas, const Vec3& point) {
    Document& document = canvas.document();
    const std::optional<Vec3> start = m_drawing->start;
    if (const Slot slot = drawnPath(canvas); slot != noSlot) {
        const size_t count = canvas.scene()[slot].as<Path>()->points.size();
        document.edit(Tr::tr("Add point"),
                      [&](Transaction& transaction) { insertPathPoint(transaction, m_drawing->path, count, point); });
    } else if (start) {
        Node node = pathShowingSelection(canvas, m_asCopies);
        node.position = *start;
        node.edit<Path>().points = {Vec3(0), roundOffNoise(point - *start)};
        if (document.add(Tr::tr("Draw path"), [&](Transaction& transaction) { return NodeIds{transaction.add(node)}; }))
            continuePath(document.selection().active());
    } else {
        *m_drawing = {.start = point};
    }
}

Drag PathTool::press(const Canvas& canvas, const Pointer& pointer) {
    const std::optional<Click> click = clickAt(canvas, pointer);
    if (!click)
        return {};
    switch (click->effect) {
    case ClickEffect::AddsPoint:
        addPoint(canvas, click->point);
        m_drawing->lastClick = pointer.pixel;
        break;
    case ClickEffect::Closes:
        canvas.document().edit(Tr::tr("Close path"), [this](Transaction& transaction) {
            transaction.update(m_drawing->path, [](Node& node) { node.edit<Path>().closed = true; });
        });
        [[fallthrough]];
    case ClickEffect::Finishes:
        *m_drawing = {};
    }
    return {};
}

Handles PathTool::handles(const Canvas& canvas) const {
    const Slot slot = selectedPathIn(canvas);
    if (slot == noSlot || !drawnPoints(canvas).empty())
        return {};
    const auto drawOn = [drawing = m_drawing, slot, &canvas](size_t index) {
        const Path& path = *canvas.scene()[slot].as<Path>();
        if (index + 1 == path.points.size() && !isLoop(path))
            *drawing = {.path = canvas.scene()[slot].id};
        else
            *drawing = {.start = shownPointsOf(canvas, slot).at(index)};
    };
    return pathHandles(canvas, slot, {m_removesPoints, drawOn});
}

Subtree PathTool::ghost(const Canvas& canvas, const Pointer& pointer) const {
    const std::optional<Click> click = clickAt(canvas, pointer);
    const std::vector<Vec3> points = drawnPoints(canvas);
    if (!click || click->effect == ClickEffect::Finishes || points.empty())
        return {};
    const Slot slot = drawnPath(canvas);
    const Node node = slot == noSlot ? pathShowingSelection(canvas, m_asCopies) : canvas.scene()[slot];
    const Placement placed = slot == noSlot ? Placement{} : canvas.stage().placement(slot);
    Path next = *node.as<Path>();
    next.points = {placed.stepToLocal(points.back() - placed.origin), placed.stepToLocal(click->point - placed.origin)};
    return previewOfArt(canvas, next, placed);
}

void PathTool::paintCursor(QPainter& painter, const Canvas& canvas, const Pointer& pointer) const {
    const auto paintKnob = [&](const Vec3& point, double radius, bool highlighted) {
        if (const std::optional<Vec2> pixel = canvas.pixelOf(point))
            Handle{.knob = roundKnob(*pixel, radius), .color = overlay_color::selected}.paint(painter, highlighted);
    };
    const std::vector<Vec3> points = drawnPoints(canvas);
    for (const Vec3& point : points)
        paintKnob(point, 4, false);
    const std::optional<Click> click = clickAt(canvas, pointer);
    if (!click || handleAt(handles(canvas), pointer.pixel))
        return;
    if (!points.empty())
        Handle{.color = overlay_color::selected, .guide = pathThrough(canvas.outlineOf({points.back(), click->point}))}
            .paint(painter, true);
    paintKnob(click->point, click->effect == ClickEffect::AddsPoint ? 4 : 7, true);
}

QString PathTool::hint(const Canvas& canvas, const ShortcutText& /*shortcutText*/) const {
    if (canvas.showsHud())
        return Tr::tr("A path cannot be drawn on the HUD.");
    if (m_removesPoints)
        return Tr::tr("Click a point of the selected path to remove it.");
    if (const size_t count = drawnPoints(canvas).size(); count > 0)
        return count > 2 ? Tr::tr("Click to add a point. Double-click or Enter finishes, and the first point closes.")
                         : Tr::tr("Click to add a point. Double-click or Enter finishes. Ctrl snaps.");
    const QString art = toQt(pathShowingSelection(canvas, m_asCopies).asset());
    return art.isEmpty() ? Tr::tr("Click to start a bare path. For a fence, first select its art in Assets.")
                         : Tr::tr("Click to start a path of %1. Ctrl snaps.").arg(art);
}

} // namespace standee
