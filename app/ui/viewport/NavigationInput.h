#pragma once

#include "app/ui/workspace/Workspace.h"
#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

class QKeyEvent;
class QMouseEvent;

namespace standee {

/// Turns the mouse and the keys into moves of the scene view: orbit, pan, zoom and flight.
class NavigationInput {
public:
    explicit NavigationInput(Workspace& workspace);

    /// False when the press is for the tools.
    bool press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    /// True when nothing moved since the press, so that it was a click.
    bool release();
    /// Lets go of the buttons and the keys, as when the window loses them.
    void stop();
    /// Qt::NoButton unless it is steering.
    Qt::MouseButton button() const { return m_button; }

    void zoom(double factor, const QPointF& at);
    /// Whether the key steers now, and so is not a shortcut.
    bool wants(const QKeyEvent& event) const;
    void setKey(const QKeyEvent& event);

private:
    void fly();

    Navigator& m_navigator;
    Qt::MouseButton m_button = Qt::NoButton;
    QPointF m_last;
    bool m_hasMoved = false;
    QSet<int> m_keys;
    QTimer m_flight, m_zoomEnd;
    QElapsedTimer m_sinceStep;
};

} // namespace standee
