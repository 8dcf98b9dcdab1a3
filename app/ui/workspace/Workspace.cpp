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
    change(m_tools);
    m_tools.clamp();
    Q_EMIT toolsChanged();
}

void Workspace::selectTool(Tool& tool) {
    if (&tool != &activeTool())
        document.cancelGesture();
    m_toolBox.activate(tool);
    Q_EMIT toolsChanged();
}

void Workspace::leaveBrush() {
    if (activeTool().info().isBrush)
        selectTool(m_toolBox.defaultTool());
}

void Workspace::changeToolOption(const std::function<void()>& change) {
    change();
    Q_EMIT toolsChanged();
}

const Canvas& Workspace::canvas() {
    m_canvas.showScene(navigator.view(), navigator.cameraLookedThrough());
    return m_canvas;
}

} // namespace standee
