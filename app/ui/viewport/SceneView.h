#pragma once

#include "app/tools/ToolController.h"
#include "app/ui/viewport/NavigationInput.h"
#include <QWidget>

namespace standee {

class Actions;
class CameraPreview;
class GameView;
class PrefabBar;
class SceneGlWidget;

/// The central widget. It routes input to navigation and the active tool, and holds the floating widgets.
class SceneView : public QWidget {
public:
    SceneView(Workspace& workspace, Actions& actions);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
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
    /// Updates the ghost, cursor and hint after the mouse or the scene has changed.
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
    PrefabBar* m_prefabBar;
};

} // namespace standee
