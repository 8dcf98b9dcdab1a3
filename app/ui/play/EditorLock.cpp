#include "app/ui/play/EditorLock.h"

#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMainWindow>
#include <QStatusBar>
#include <QToolBar>
#include <QWidgetAction>

namespace standee {
namespace {

/// Drops the repeats of a key that is still down, until the next key is pressed. They would otherwise reach the editor,
/// where an arrow nudges the selection and Esc clears it.
class RepeatFilter : public QObject {
public:
    explicit RepeatFilter(QObject* parent) : QObject(parent) { QCoreApplication::instance()->installEventFilter(this); }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const auto* key = dynamic_cast<QKeyEvent*>(event);
        if (!key)
            return false;
        if (key->type() == QEvent::KeyRelease) {
            m_releaseTime = key->timestamp();
            return false;
        }
        // X11 sends a repeat as a release and a press at one time, and on a busy machine Qt fails to mark some of them.
        if (!key->isAutoRepeat() && key->timestamp() != m_releaseTime) {
            QCoreApplication::instance()->removeEventFilter(this);
            deleteLater();
            return false;
        }
        event->accept();
        return true;
    }

private:
    quint64 m_releaseTime = 0;
};

} // namespace

EditorLock::EditorLock(QMainWindow& window, QWidget& cover)
    : m_window(window), m_cover(cover), m_focused(window.focusWidget()) {
    placeCover();
    cover.show();
    cover.setFocus();

    QList<QWidget*> parts{window.centralWidget(), window.statusBar()};
    for (QDockWidget* dock : window.findChildren<QDockWidget*>())
        parts.append(dock);
    for (const QToolBar* bar : window.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly))
        for (QAction* action : bar->actions())
            if (const auto* field = qobject_cast<QWidgetAction*>(action))
                parts.append(field->defaultWidget());
    for (QWidget* part : parts)
        if (part && part->isEnabled()) {
            part->setEnabled(false);
            m_disabled.append(part);
        }
    window.setAcceptDrops(false);
    window.installEventFilter(this);
}

EditorLock::~EditorLock() {
    for (const QPointer<QWidget>& part : m_disabled)
        if (part)
            part->setEnabled(true);
    m_window.setAcceptDrops(true);
    (m_focused ? m_focused.data() : m_window.centralWidget())->setFocus();
    m_cover.hide();
    new RepeatFilter(&m_window);
}

bool EditorLock::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        placeCover();
    return false;
}

void EditorLock::placeCover() {
    QRect area = m_window.rect();
    area.setTop(m_window.menuWidget()->geometry().bottom() + 1);
    for (const QToolBar* bar : m_window.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly))
        if (bar->isVisible())
            area.setTop(std::max(area.top(), bar->geometry().bottom() + 1));
    m_cover.setGeometry(area);
    m_cover.raise();
}

} // namespace standee
