#include "app/ui/workspace/Workspace.h"

namespace standee {

Workspace::Workspace() {
    navigator.onMoved = [this] { Q_EMIT viewMoved(); };
    onChange(this, [this](const Changes& changes) {
        if (changes.structure)
            m_canvas.findMarkers();
    });
}

void Workspace::changeTools(const std::function<void(ToolSettings&)>& change) {
    const ToolSettings before = m_tools;
    change(m_tools);
    m_tools.clamp();
    if (m_tools.tool != before.tool) {
        document.cancelGesture();
        // These belong to the job that was being done with the brush.
        if (before.usesBrush())
            m_tools.flat = m_tools.erase = false;
    }
    Q_EMIT toolsChanged();
}

const Canvas& Workspace::canvas() {
    m_canvas.showScene(navigator.view(), navigator.cameraLookedThrough());
    return m_canvas;
}

} // namespace standee
