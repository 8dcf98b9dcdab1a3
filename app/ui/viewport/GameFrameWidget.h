#pragma once

#include "app/ui/viewport/OffscreenRenderer.h"
#include "app/ui/workspace/Workspace.h"
#include <QTimer>
#include <QWidget>

namespace standee {

/// The game's frame, drawn at its full size after each change and then fitted to the widget.
class GameFrameWidget : public QWidget {
public:
    explicit GameFrameWidget(Workspace& workspace);

    /// An empty optional means the scene's resolution.
    void setFrameSize(std::optional<glm::ivec2> size);
    glm::ivec2 frameSize() const { return m_size.value_or(m_workspace.document.scene().header().resolution); }
    /// Shows only this camera's viewport, or the whole frame for 0.
    void setCamera(NodeId camera);

    /// Null while a redraw is pending.
    QImage frame() const { return m_isStale ? QImage() : m_frame; }
    /// Where the frame is in the widget.
    QRectF frameRect() const;

protected:
    Workspace& workspace() const { return m_workspace; }
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void invalidate();
    void drawFrame();

    Workspace& m_workspace;
    std::unique_ptr<OffscreenRenderer> m_painter;
    std::optional<glm::ivec2> m_size;
    NodeId m_camera = 0;
    double m_time = 0;
    OrbitOffset m_orbit;
    QImage m_frame, m_scaled;
    QString m_problem;
    QTimer m_throttle;
    bool m_isStale = true;
};

} // namespace standee
