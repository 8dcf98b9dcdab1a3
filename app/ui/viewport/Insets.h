#pragma once

#include <QFrame>
#include <QLabel>
#include <QTimer>

// Small widgets that float over the scene view.
namespace standee {

class GameFrameWidget;
class Workspace;

/// What the selected camera draws, alone. It shows itself while one is selected and is not looked through.
class CameraPreview : public QFrame {
public:
    CameraPreview(Workspace& workspace, QWidget* sceneView);
    void updatePosition();

private:
    Workspace& m_workspace;
    QLabel* m_name;
    GameFrameWidget* m_picture;
};

/// Shows each of the document's notifications for a few seconds.
class Toast : public QLabel {
public:
    /// It stays clear of `timeBar`, and of the bar of an open prefab.
    Toast(Workspace& workspace, const QWidget& timeBar, QWidget* sceneView);

private:
    void updatePosition();

    const Document& m_document;
    const QWidget& m_timeBar;
    QTimer m_hideTimer;
};

} // namespace standee
