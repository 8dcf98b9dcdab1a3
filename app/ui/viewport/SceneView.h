#pragma once

#include "app/tools/ToolController.h"
#include "app/ui/viewport/NavigationInput.h"
#include <QWidget>

namespace standee {

class Actions;
class CameraPreview;
class GameView;
class SceneGlWidget;

/// The middle of the window. It hands the mouse and the keys to the steering and the tools, and holds the insets.
class SceneView : public QWidget {
public:
    SceneView(Workspace& workspace, Actions& actions);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void paintOverlay(QPainter& painter);
    /// After the mouse has moved, or what is under it.
    void refreshTools();
    void redraw();
    void pressArrow(const Vec2& direction, Qt::KeyboardModifiers modifiers);

    Workspace& m_workspace;
    Actions& m_actions;
    NavigationInput m_navigation;
    ToolController m_tools;
    SceneGlWidget* m_picture;
    QWidget* m_overlay;
    QWidget* m_axes;
    CameraPreview* m_preview;
    GameView* m_game;
};

} // namespace standee
