#pragma once

#include "app/tools/Handle.h"
#include "app/tools/Outlines.h"
#include "app/ui/viewport/GameFrameWidget.h"

namespace standee {

/// The game's frame, in which things are picked and dragged, and on which a drop goes to the HUD.
class GameViewport : public GameFrameWidget {
public:
    explicit GameViewport(Workspace& workspace);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// From the frame's pixels to the widget's.
    QTransform toWidget() const;
    Pointer pointerAt(const QPointF& position, Qt::KeyboardModifiers modifiers) const;
    /// Points the canvas at the last camera that draws at the pixel, or else at the first. False if no camera is
    /// visible.
    bool useCameraAt(const Vec2& pixel);
    /// The corners of the one sprite that is selected on the HUD. Their knobs are in the widget's pixels.
    Handles hudHandles();
    NodeIds addToHud(const AssetParts& assets, const Pointer& pointer);

    /// m_canvas is used for picking and dragging, and m_hudCanvas for the selection's handles.
    Canvas m_canvas, m_hudCanvas;
    Outlines m_outlines;
    std::optional<Drag> m_drag;
};

} // namespace standee
