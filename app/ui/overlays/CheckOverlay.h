#pragma once

#include <QWidget>

namespace standee {

class Actions;
class Workspace;

/// Billboards' axes, overdraw or layer colours, over the scene view's picture and under its gizmos. It adds their
/// switches to the menu "overlays".
class CheckOverlay : public QWidget {
public:
    CheckOverlay(Workspace& workspace, Actions& actions, QWidget* sceneView);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    enum class ColorMode : uint8_t { None, Overdraw, Layers };

    void invalidate();
    void paintColors(QPainter& painter);
    void paintLegend(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;

    Workspace& m_workspace;
    ColorMode m_colorMode = ColorMode::None;
    bool m_showsAxes = false;
    /// Null until it is needed.
    QImage m_picture;
};

} // namespace standee
