#include "app/tools/ToolBox.h"

#include "app/tools/Brushes.h"
#include "app/tools/Gizmos.h"
#include "app/tools/Markers.h"
#include "app/tools/NodeHandles.h"
#include "app/tools/SelectAndDrag.h"
#include "core/edit/Habits.h"

namespace standee {

Handles ToolBox::handles() const {
    const Tool tool = m_canvas.settings().tool;
    if (m_canvas.settings().usesBrush())
        return {};
    Handles all;
    const auto append = [&all](const Handles& more) { all.insert(all.end(), more.begin(), more.end()); };
    const Selection& selection = m_canvas.document().selection();
    if (const Slot slot = m_canvas.scene().slotOf(selection.active());
        selection.size() == 1 && m_canvas.canPick(slot)) {
        if (m_canvas.scene()[slot].as<Camera>()) {
            append(cameraHandles(m_canvas, slot));
        } else if (m_canvas.scene()[slot].as<Sprite>() && tool == Tool::Select) {
            append(pivotAndSortHandles(m_canvas, slot));
            append(cornerHandles(m_canvas, slot));
        }
    }
    if (tool != Tool::Select)
        append((tool == Tool::Move ? moveGizmo : tool == Tool::Rotate ? rotateGizmo : scaleGizmo)(m_canvas));
    return all;
}

const Handle* ToolBox::handleUnder(const Handles& all, const Vec2& pixel) const {
    const Handle* handle = handleAt(all, pixel);
    if (!handle || m_canvas.settings().tool != Tool::Move)
        return handle;
    // The gizmo's arms would leave nothing of a small sprite to take hold of.
    constexpr double smallPixels = 60;
    for (const Slot slot : m_canvas.pickAll(pixel))
        if (const Item& item = m_canvas.stage()[slot];
            item.look.sprite && m_canvas.document().selection().contains(m_canvas.scene()[slot].id) &&
            item.reach < smallPixels * m_canvas.pixelSizeAt(item.origin))
            return nullptr;
    return handle;
}

void ToolBox::press(const Pointer& pointer) {
    m_pointer = pointer;
    const Handles all = handles();
    if (const Handle* handle = handleUnder(all, pointer.pixel))
        m_drag = handle->grab(pointer);
    else if (m_canvas.settings().tool == Tool::Stamp)
        m_drag = stampStroke(m_canvas, pointer, m_stamps++);
    else if (m_canvas.settings().tool == Tool::Scatter)
        m_drag = scatterStroke(m_canvas, pointer);
    else
        m_drag = pressOnScene(m_canvas, pointer);
}

void ToolBox::move(const Pointer& pointer) {
    m_pointer = pointer;
    if (m_drag)
        m_drag->move(pointer);
}

void ToolBox::release() {
    if (const auto drag = std::exchange(m_drag, std::nullopt))
        drag->finish();
}

void ToolBox::paint(QPainter& painter) {
    const Handles all = handles();
    const bool hovers = m_pointer && !m_drag && !m_canvas.settings().usesBrush();
    const Handle* highlighted = hovers ? handleUnder(all, m_pointer->pixel) : nullptr;
    NodeId hovered = 0;
    if (const auto hits = hovers && !highlighted ? m_canvas.pickAll(m_pointer->pixel) : std::vector<Slot>{};
        !hits.empty())
        hovered = m_canvas.scene()[clickTargetOf(m_canvas, hits.front())].id;

    // The mouse is nearly always over the ground.
    if (const Scene& scene = m_canvas.scene();
        hovered != 0 && !scene.node(hovered).as<Camera>() && scene.layerOf(scene.slotOf(hovered)) != groundLayer(scene))
        m_outlines.paint(painter, m_canvas, {hovered}, overlay_color::plain);
    m_outlines.paint(painter, m_canvas, m_canvas.document().topmostSelected(), overlay_color::selected);
    paintMarkers(painter, m_canvas, hovered);
    if (m_canvas.settings().showOrder)
        paintDrawOrder(painter, m_canvas);
    for (size_t index = all.size(); index-- > 0;)
        all[index].paint(painter, &all[index] == highlighted);
    if (m_pointer && m_canvas.settings().tool == Tool::Scatter)
        paintScatterCircle(painter, m_canvas, *m_pointer);
    if (m_drag)
        m_drag->paint(painter);
}

Prefab ToolBox::ghost() const {
    if (m_canvas.settings().tool != Tool::Stamp || !m_pointer || m_drag ||
        m_canvas.settings().erase != m_pointer->shift())
        return {};
    const std::vector<Prefab> contents = brushContents(m_canvas);
    return contents.empty() ? Prefab{} : stampAt(m_canvas, contents[m_stamps % contents.size()], *m_pointer);
}

QString ToolBox::hint(const std::function<QString(const QString&)>& keyOf) const {
    if (m_drag)
        return Tr::tr("Ctrl snaps. Esc cancels.");
    const ToolSettings& settings = m_canvas.settings();
    if (settings.usesBrush() && brushContents(m_canvas).empty())
        return Tr::tr("Select images in Assets, or nodes in the Outliner, to paint with.");
    if (settings.tool == Tool::Stamp)
        return Tr::tr("Click to place. Ctrl+drag fills cells. Shift erases. Esc puts the stamp down.");
    if (settings.tool == Tool::Scatter)
        return Tr::tr("Drag to scatter. Shift+drag erases. %1 and %2 change the radius.")
            .arg(keyOf("smaller-brush"), keyOf("larger-brush"));
    const Handles all = handles();
    if (const Handle* handle = m_pointer ? handleUnder(all, m_pointer->pixel) : nullptr)
        return handle->hint;
    if (m_canvas.document().selection().empty())
        return Tr::tr("Click to select, or drag a box. Middle drag or Alt+drag orbits.");
    if (settings.tool == Tool::Select || !m_canvas.scene().node(m_canvas.document().selection().active()).as<Sprite>())
        return Tr::tr("Drag to slide. Alt+click reaches what is underneath.");
    return Tr::tr("Drag the sprite or a handle. %1 shows its corners, pivot and sort line.").arg(keyOf("select"));
}

} // namespace standee
