#include "app/tools/ToolController.h"

#include "app/tools/Markers.h"
#include "app/tools/SelectAndDrag.h"
#include "core/edit/SceneConventions.h"
#include "core/scene/Kinds.h"

namespace standee {
namespace {

/// A camera or a lamp has no outline: its marker lights up instead.
bool hasHoverOutline(const Node& node) {
    return visitKind(
        node, [](const Group&) { return true; }, [](const Instance&) { return true; },
        [](const Sprite&) { return true; }, [](const Model&) { return true; }, [](const Camera&) { return false; },
        [](const Terrain&) { return false; }, [](const Path&) { return true; }, [](const Lamp&) { return false; },
        [](const CollisionShape&) { return true; }, [](const TextBlock&) { return true; });
}

} // namespace

const Handle* ToolController::handleUnder(const Handles& handles, const Vec2& pixel) const {
    const Handle* handle = handleAt(handles, pixel);
    return handle && m_tools.active().allowsHandleAt(m_canvas, pixel) ? handle : nullptr;
}

void ToolController::press(const Pointer& pointer) {
    m_pointer = pointer;
    const Handles handles = m_tools.active().handles(m_canvas);
    const Handle* handle = handleUnder(handles, pointer.pixel);
    m_drag = handle ? handle->grab(pointer) : m_tools.active().press(m_canvas, pointer);
}

void ToolController::move(const Pointer& pointer) {
    m_pointer = pointer;
    if (m_drag)
        m_drag->move(pointer);
}

void ToolController::release() {
    if (const auto drag = std::exchange(m_drag, std::nullopt))
        drag->finish();
}

void ToolController::paint(QPainter& painter) {
    const Tool& tool = m_tools.active();
    const SceneTree& scene = m_canvas.scene();
    const Handles handles = tool.handles(m_canvas);
    const Handle* highlighted = nullptr;
    NodeId hovered = 0;
    if (m_pointer && !m_drag) {
        const Vec2 pixel = m_pointer->pixel;
        highlighted = handleUnder(handles, pixel);
        if (!highlighted && !tool.info().isBrush)
            if (const std::vector<Slot> hits = m_canvas.pickAll(pixel); !hits.empty())
                hovered = scene[clickTargetOf(m_canvas, hits.front())].id;
    }
    if (!m_canvas.isGameView())
        m_collision.paint(painter, m_canvas);
    // The ground gets no hover outline, because the mouse is nearly always over it.
    if (hovered != 0 && hasHoverOutline(scene.node(hovered)) &&
        scene.layerOf(scene.slotOf(hovered)) != groundLayer(scene))
        m_outlines.paint(painter, m_canvas, {hovered}, overlay_color::plain);
    m_outlines.paint(painter, m_canvas, m_canvas.document().topmostSelected(), overlay_color::selected);
    if (m_canvas.settings().showReferences && m_canvas.camera() == 0)
        m_arrows.paint(painter, m_canvas);
    paintMarkers(painter, m_canvas, hovered);
    if (m_canvas.settings().showOrder)
        paintDrawOrder(painter, m_canvas);
    for (size_t index = handles.size(); index-- > 0;)
        handles[index].paint(painter, &handles[index] == highlighted);
    if (m_pointer)
        tool.paintCursor(painter, m_canvas, *m_pointer);
    if (m_drag)
        m_drag->paint(painter);
}

Subtree ToolController::ghost() const {
    if (!m_pointer || m_drag)
        return {};
    return m_tools.active().ghost(m_canvas, *m_pointer);
}

std::optional<Node> ToolController::trial() const {
    if (!m_pointer || m_drag)
        return std::nullopt;
    return m_tools.active().trial(m_canvas, *m_pointer);
}

QString ToolController::hint(const ShortcutText& shortcutText) const {
    if (m_drag)
        return m_tools.active().dragHint();
    const Handles handles = m_tools.active().handles(m_canvas);
    const Handle* handle = m_pointer ? handleUnder(handles, m_pointer->pixel) : nullptr;
    return handle ? handle->hint : m_tools.active().hint(m_canvas, shortcutText);
}

} // namespace standee
