#include "app/ui/shell/Workspace.h"

namespace standee {

Workspace::Workspace() {
    navigator.onMoved = [this] { Q_EMIT viewMoved(); };
    onChange(this, [this](const Changes& changes) {
        if (changes.structure)
            m_canvas.findMarkers();
    });
}

void Workspace::changeTools(const std::function<void(ToolSettings&)>& change) {
    const Tool before = m_tools.tool;
    change(m_tools);
    if (m_tools.tool != before)
        document.cancelGesture();
    Q_EMIT toolsChanged();
}

const Canvas& Workspace::canvas() {
    m_canvas.showScene(navigator.view(), navigator.cameraLookedThrough());
    return m_canvas;
}

} // namespace standee
