#pragma once

#include "app/tools/Outlines.h"
#include "app/tools/ReferenceArrows.h"
#include "app/tools/ToolBox.h"
#include "app/tools/shapes/CollisionOverlay.h"

namespace standee {

/// Sends one view's mouse events to the active tool, and paints the selection, the markers and the tool's handles.
class ToolController {
public:
    ToolController(const Canvas& canvas, const ToolBox& tools) : m_canvas(canvas), m_tools(tools) {}

    void press(const Pointer& pointer);
    /// Called with or without a button down.
    void move(const Pointer& pointer);
    void release();
    /// Drops the drag without finishing it. The document cancels its own gesture.
    void cancelDrag() { m_drag.reset(); }
    void leave() { m_pointer.reset(); }
    bool isDragging() const { return m_drag.has_value(); }

    void paint(QPainter& painter);
    /// The nodes that a click would add under the mouse. May be empty.
    Subtree ghost() const;
    /// A node as a click would leave it.
    std::optional<Node> trial() const;
    /// What the mouse would do now, for the status bar.
    QString hint(const ShortcutText& shortcutText) const;

private:
    const Handle* handleUnder(const Handles& handles, const Vec2& pixel) const;

    const Canvas& m_canvas;
    const ToolBox& m_tools;
    Outlines m_outlines;
    ReferenceArrows m_arrows;
    CollisionOverlay m_collision;
    std::optional<Pointer> m_pointer;
    std::optional<Drag> m_drag;
};

} // namespace standee
