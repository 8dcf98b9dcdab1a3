#pragma once

#include <QElapsedTimer>
#include <QFrame>
#include <QTimer>

class QLabel;
class QSlider;
class QToolButton;

namespace standee {

class Actions;
class Workspace;

/// Plays, pauses and scrubs the time of the clips. It lies over the scene view while an asset has a clip.
class TimeBar : public QFrame {
public:
    TimeBar(Workspace& workspace, Actions& actions, QWidget* sceneView);

private:
    void addActions(Actions& actions);
    void setTime(double seconds);
    void setPlaying(bool isPlaying);
    void measureClips();
    void showTime();

    Workspace& m_workspace;
    QSlider* m_slider;
    QLabel* m_label;
    QAction* m_play = nullptr;
    QTimer m_timer;
    QElapsedTimer m_sinceTick;
};

} // namespace standee
