#pragma once

#include "app/tools/Outlines.h"
#include "core/edit/Copies.h"

namespace standee {

/// Turns the left mouse button on a canvas into what the chosen tool does, and draws what goes with that.
class ToolBox {
public:
    explicit ToolBox(const Canvas& canvas) : m_canvas(canvas) {}

    void press(const Pointer& pointer);
    /// With or without the button down.
    void move(const Pointer& pointer);
    void release();
    /// Forgets the drag. The document cancels its own gesture.
    void abandon() { m_drag.reset(); }
    void leave() { m_pointer.reset(); }
    bool isDragging() const { return m_drag.has_value(); }

    void paint(QPainter& painter);
    /// The copy that the stamp would place under the mouse. Empty for the other tools.
    Subtree ghost() const;
    /// What the mouse would do now. `keyOf` names the key of the action with an id.
    QString hint(const std::function<QString(const QString&)>& keyOf) const;
    Handles handles() const;

private:
    const Handle* handleUnder(const Handles& all, const Vec2& pixel) const;
    const Canvas& m_canvas;
    Outlines m_outlines;
    std::optional<Pointer> m_pointer;
    std::optional<Drag> m_drag;
    /// How many times the stamp has been used, by which it takes its contents in turn.
    size_t m_stamps = 0;
};

} // namespace standee
