#include "app/ui/play/HeldKeys.h"

#include <QKeyEvent>

namespace standee {

void HeldKeys::press(const QKeyEvent& event) {
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return;
    m_held.insert(event.nativeScanCode(), event.key());
    if (!event.isAutoRepeat())
        m_tapped.insert(event.key());
}

void HeldKeys::release(const QKeyEvent& event) {
    if (!event.isAutoRepeat())
        m_held.remove(event.nativeScanCode());
}

void HeldKeys::releaseAll() {
    m_held.clear();
    m_tapped.clear();
}

PlayInput HeldKeys::takeInput() {
    QSet<int> down = std::exchange(m_tapped, {});
    for (const int key : std::as_const(m_held))
        down.insert(key);
    const auto any = [&down](const QSet<int>& keys) { return down.intersects(keys) ? 1. : 0.; };
    return {{any({Qt::Key_Right, Qt::Key_D}) - any({Qt::Key_Left, Qt::Key_A}),
             any({Qt::Key_Up, Qt::Key_W}) - any({Qt::Key_Down, Qt::Key_S})},
            any({Qt::Key_E}) - any({Qt::Key_Q})};
}

} // namespace standee
