#pragma once

#include <QCursor>
#include <QGuiApplication>

namespace standee {

/// Shows the wait cursor for as long as it lives, if work on so many nodes is long enough to be felt.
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
