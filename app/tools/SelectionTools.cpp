#include "app/tools/SelectionTools.h"

#include "app/document/PartQueries.h"
#include "app/tools/Gizmos.h"
#include "app/tools/LampHandles.h"
#include "app/tools/NodeHandles.h"
#include "app/tools/SelectAndDrag.h"
#include "app/tools/paths/PathHandles.h"
#include "app/tools/shapes/ShapeHandles.h"
#include "core/scene/Kinds.h"

namespace standee {
namespace {

Handles joined(Handles first, const Handles& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// The handles that belong to the kind of the one selected node. A sprite's would be in the way of a gizmo.
Handles handlesOfKind(const Canvas& canvas, bool besideGizmo) {
    const Selection& selection = canvas.document().selection();
    const Slot slot = canvas.scene().slotOf(selection.active());
    if (selection.size() != 1 || !canvas.canPick(slot))
        return {};
    return visitKind(
        canvas.scene()[slot], [](const Group&) { return Handles{}; }, [](const Instance&) { return Handles{}; },
        [&](const Sprite&) {
            return besideGizmo ? Handles{} : joined(pivotAndSortHandles(canvas, slot), cornerHandles(canvas, slot));
        },
        [](const Model&) { return Handles{}; }, [&](const Camera&) { return cameraHandles(canvas, slot); },
        [](const Terrain&) { return Handles{}; }, [&](const Path&) { return pathHandles(canvas, slot); },
        [&](const Lamp&) { return lampHandles(canvas, slot); },
        [&](const CollisionShape&) { return shapeHandles(canvas, slot); }, [](const TextBlock&) { return Handles{}; });
}

/// Empty unless an instance or a part is selected, or a prefab is open.
QString prefabHint(const Document& document) {
    const Node* active = document.scene().find(document.selection().active());
    if (active && isClosedPart(document, document.scene().slotOf(active->id)))
        return Tr::tr("A change to this part overrides this copy alone. Double-click it to change every copy.");
    if (active && active->as<Instance>())
        return Tr::tr("Drag to slide. Click again to select a part, or double-click to edit the prefab.");
    return document.openInstance() == 0 ? QString()
                                        : Tr::tr("What you change or add here goes into the prefab. Esc leaves it.");
}

QString selectionHint(const Canvas& canvas) {
    if (QString hint = prefabHint(canvas.document()); !hint.isEmpty())
        return hint;
    const Node* active = canvas.scene().find(canvas.document().selection().active());
    if (active && active->as<Path>())
        return Tr::tr("Drag a point to move it, or a small knob to add one. Shift+click removes a point.");
    return canvas.document().selection().empty() || active->as<Terrain>()
               ? Tr::tr("Click to select, or drag a box. Middle drag or Alt+drag orbits.")
               : Tr::tr("Drag to slide. Alt+click reaches what is underneath.");
}

} // namespace

SelectTool::SelectTool()
    : Tool({.id = "select",
            .name = Tr::tr("Select"),
            .icon = "select",
            .shortcut = Qt::Key_Q,
            .tip = Tr::tr("Shows a sprite's corners, pivot and sort line as handles.")}) {}

Drag SelectTool::press(const Canvas& canvas, const Pointer& pointer) {
    return pressOnScene(canvas, pointer, groundDrag());
}

QString SelectTool::hint(const Canvas& canvas, const ShortcutText& /*shortcutText*/) const {
    return selectionHint(canvas);
}

Handles SelectTool::handles(const Canvas& canvas) const {
    return handlesOfKind(canvas, false);
}

Drag GizmoTool::press(const Canvas& canvas, const Pointer& pointer) {
    return pressOnScene(canvas, pointer, groundDrag());
}

QString GizmoTool::hint(const Canvas& canvas, const ShortcutText& shortcutText) const {
    if (const Node* active = canvas.scene().find(canvas.document().selection().active());
        active && active->as<Sprite>() && prefabHint(canvas.document()).isEmpty())
        return Tr::tr("Drag the sprite or a handle. %1 shows its corners, pivot and sort line.")
            .arg(shortcutText("select"));
    return selectionHint(canvas);
}

Handles GizmoTool::handles(const Canvas& canvas) const {
    return joined(handlesOfKind(canvas, true), m_gizmo(canvas));
}

MoveTool::MoveTool()
    : GizmoTool({.id = "move",
                 .name = Tr::tr("Move"),
                 .icon = "move",
                 .shortcut = Qt::Key_W,
                 .tip = Tr::tr("Moves along an axis or a plane.")},
                moveGizmo) {}

bool MoveTool::allowsHandleAt(const Canvas& canvas, const Vec2& pixel) const {
    // The gizmo would cover all of a small sprite, which could then not be dragged itself.
    constexpr double smallPixels = 60;
    return std::ranges::none_of(canvas.pickAll(pixel), [&canvas](Slot slot) {
        const Item& item = canvas.stage()[slot];
        return item.drawable.sprite && canvas.document().selection().contains(canvas.scene()[slot].id) &&
               item.radius < smallPixels * canvas.pixelSizeAt(item.origin);
    });
}

RotateTool::RotateTool()
    : GizmoTool({.id = "rotate",
                 .name = Tr::tr("Rotate"),
                 .icon = "rotate",
                 .shortcut = Qt::Key_E,
                 .tip = Tr::tr("Turns about an axis.")},
                rotateGizmo) {}

ScaleTool::ScaleTool()
    : GizmoTool({.id = "scale",
                 .name = Tr::tr("Scale"),
                 .icon = "scale",
                 .shortcut = Qt::Key_R,
                 .tip = Tr::tr("Stretches along an axis, or evenly.")},
                scaleGizmo) {}

} // namespace standee
