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
    /// Forgets the held buttons and keys, for example when the focus is lost.
    void stop();
    /// The button that is held for navigation, or Qt::NoButton.
    Qt::MouseButton button() const { return m_button; }

    void zoom(double factor, const QPointF& at);
    /// Whether navigation uses the key now, so that it must not trigger a shortcut.
    bool wants(const QKeyEvent& event) const;
    void setKey(const QKeyEvent& event);

private:
    void fly();

    Navigator& m_navigator;
    Qt::MouseButton m_button = Qt::NoButton;
    QPointF m_last;
    bool m_hasMoved = false;
    QSet<int> m_keys;
    QTimer m_flightTimer, m_zoomEndTimer;
    QElapsedTimer m_sinceStep;
};

} // namespace standee
