#pragma once

#include <QCursor>
#include <QGuiApplication>

namespace standee {

/// Shows the wait cursor during its lifetime, if the number of nodes is large enough for a noticeable delay.
class WaitCursor {
public:
    explicit WaitCursor(size_t nodes) : m_isShown(nodes > 20'000) {
        if (m_isShown)
            QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    }
    WaitCursor(const WaitCursor&) = delete;
    WaitCursor& operator=(const WaitCursor&) = delete;
    ~WaitCursor() {
        if (m_isShown)
            QGuiApplication::restoreOverrideCursor();
    }

private:
    bool m_isShown;
};

} // namespace standee
