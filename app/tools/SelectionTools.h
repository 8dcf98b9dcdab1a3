#pragma once

#include "app/tools/Tool.h"

namespace standee {

/// Selects and slides nodes, and shows a sprite's corners, pivot and sort line as handles.
class SelectTool : public Tool {
public:
    SelectTool();
    Drag press(const Canvas& canvas, const Pointer& pointer) override;
    QString hint(const Canvas& canvas, const ShortcutText& shortcutText) const override;
    Handles handles(const Canvas& canvas) const override;
    GroundDrag groundDrag() const override { return GroundDrag::SlidesIfSelected; }
};

/// Selects and slides nodes too, and shows a gizmo on the selection.
class GizmoTool : public Tool {
public:
    using Gizmo = Handles (*)(const Canvas&);

    GizmoTool(ToolInfo info, Gizmo gizmo) : Tool(std::move(info)), m_gizmo(gizmo) {}
    Drag press(const Canvas& canvas, const Pointer& pointer) override;
    QString hint(const Canvas& canvas, const ShortcutText& shortcutText) const override;
    Handles handles(const Canvas& canvas) const override;

private:
    Gizmo m_gizmo;
};

class MoveTool : public GizmoTool {
public:
    MoveTool();
    bool allowsHandleAt(const Canvas& canvas, const Vec2& pixel) const override;
};

class RotateTool : public GizmoTool {
public:
    RotateTool();
};

class ScaleTool : public GizmoTool {
public:
    ScaleTool();
};

} // namespace standee
