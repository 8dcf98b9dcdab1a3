#pragma once

#include "app/play/Playthrough.h"

#include <QHash>
#include <QSet>

class QKeyEvent;

namespace standee {

/// Turns the presses and releases of the keys that walk and orbit into each frame's input.
class HeldKeys {
public:
    void press(const QKeyEvent& event);
    void release(const QKeyEvent& event);
    /// For when the keyboard has gone elsewhere, and the releases will not arrive.
    void releaseAll();
    /// A key that was tapped since the last call counts once, however short the tap.
    PlayInput takeInput();

private:
    /// By scan code, because the layout or the modifiers may change what a key means while it is down.
    QHash<quint32, int> m_held;
    QSet<int> m_tapped;
};

} // namespace standee
