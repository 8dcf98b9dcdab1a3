#include "app/ui/play/EditorLock.h"

#include "app/ui/play/RepeatFilter.h"

#include <QDockWidget>
#include <QEvent>
#include <QMainWindow>
#include <QStatusBar>
#include <QToolBar>
#include <QWidgetAction>

namespace standee {

EditorLock::EditorLock(QMainWindow& window, QWidget& cover)
    : m_window(window), m_cover(cover), m_focused(window.focusWidget()), m_repeats(new RepeatFilter(&window)) {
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
    m_repeats->endWithNextKey();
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
