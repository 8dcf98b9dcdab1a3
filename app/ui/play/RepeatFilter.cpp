#include "app/ui/play/RepeatFilter.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace standee {

RepeatFilter::RepeatFilter(QObject* parent) : QObject(parent) {
    QCoreApplication::instance()->installEventFilter(this);
}

bool RepeatFilter::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (!key)
        return false;
    if (key->type() == QEvent::KeyRelease) {
        m_releaseTime = key->timestamp();
        m_releasedKey = key->nativeScanCode();
        return false;
    }
    // X11 sends a repeat as a release and a press at one time, and on a busy machine Qt fails to mark it as one.
    const bool isRepeat =
        key->isAutoRepeat() || (key->timestamp() == m_releaseTime && key->nativeScanCode() == m_releasedKey);
    if (!isRepeat && m_isEnding) {
        QCoreApplication::instance()->removeEventFilter(this);
        deleteLater();
    }
    const bool isDropped =
        isRepeat && (m_isEnding || key->type() == QEvent::ShortcutOverride || key->key() == Qt::Key_Space);
    if (isDropped)
        event->accept();
    return isDropped;
}

} // namespace standee
