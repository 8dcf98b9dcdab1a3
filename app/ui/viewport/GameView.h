#pragma once

#include <QFrame>

class QMenu;

namespace standee {

class Actions;
class GameViewport;
class Workspace;

/// The card in the corner of the scene view that shows every camera. Dragging its title resizes it.
class GameView : public QFrame {
public:
    GameView(Workspace& workspace, Actions& actions, QWidget* sceneView);
    /// Call after the scene view has been resized.
    void updatePosition();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    enum class SizeMode : uint8_t { Collapsed, Inset, Maximised };

    QMenu* addSizeMenu(Actions& actions);
    void toggle(SizeMode mode);

    Actions& m_actions;
    GameViewport* m_picture;
    QWidget* m_title = new QWidget;

    std::optional<QSize> m_frameSize;
    SizeMode m_sizeMode = SizeMode::Inset;
    /// The largest fraction of the scene view's width and height that the picture may take.
    double m_sizeFraction;
    QPoint m_grip;
};

} // namespace standee
