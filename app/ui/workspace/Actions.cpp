#include "app/ui/workspace/Actions.h"

#include "app/ui/widgets/Icons.h"
#include "app/ui/workspace/MenuEntries.h"

#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QPointer>

namespace standee {
namespace {

QString tooltipOf(const QAction& action, const QString& tip) {
    QString html = "<b>" + plainNameOf(action).toHtmlEscaped() + "</b>";
    if (!action.shortcut().isEmpty())
        html += " &nbsp;" + action.shortcut().toString(QKeySequence::NativeText).toHtmlEscaped();
    return "<nobr>" + html + "</nobr>" + (tip.isEmpty() ? QString() : "<br>" + tip.toHtmlEscaped());
}

/// Commits the focused field, so that an action such as Save sees what was just typed.
void finishTyping() {
    const QPointer<QWidget> focused = QApplication::focusWidget();
    if (!focused || !focused->inherits("QLineEdit"))
        return;
    focused->clearFocus();
    if (focused && focused->isVisible())
        focused->setFocus();
}

} // namespace

QMenu* Actions::addMenu(const QString& id, const QString& title, QMenu* parent, const QString& iconName) {
    QMenu* menu = parent ? parent->addMenu(icon(iconName), title) : m_window.menuBar()->addMenu(title);
    menu->setToolTipsVisible(false);
    m_actions[id] = menu->menuAction();
    return m_menus[id] = menu;
}

QAction* Actions::add(QMenu* menu, const ActionSpec& spec) {
    auto* action = new QAction(icon(spec.icon), spec.text, &m_window);
    action->setObjectName(spec.id);
    QList<QKeySequence> keys = spec.keys;
    keys.removeAll(QKeySequence());
    action->setShortcuts(keys);
    // The tooltip shows the shortcut, which can be changed in Preferences.
    connect(action, &QAction::changed, action,
            [action, tip = spec.tip] { action->setToolTip(tooltipOf(*action, tip)); });
    action->setIconText(plainNameOf(*action));
    action->setStatusTip(spec.tip);
    action->setCheckable(spec.checked != nullptr);
    connect(action, &QAction::triggered, this, [this, spec] {
        if (!isAllowed(spec.id))
            return;
        finishTyping();
        beforeEach(spec.id);
        // Check again: `changed` is emitted a moment after an edit, so the action's enabled state may be stale.
        if (isDiverted(spec.id))
            m_diversions.at(spec.id).run();
        else if (!spec.enabled || spec.enabled())
            spec.run();
        refresh();
    });
    m_refreshers.emplace_back([this, action, spec] {
        action->setEnabled(isAllowed(spec.id) && (isDiverted(spec.id) || !spec.enabled || spec.enabled()));
        if (spec.checked)
            action->setChecked(spec.checked());
    });
    menu->addAction(action);
    return m_actions[spec.id] = action;
}

void Actions::divert(const QString& id, std::function<bool()> applies, std::function<void()> run) {
    m_diversions[id] = {std::move(applies), std::move(run)};
}

void Actions::fill(QWidget& target, const QStringList& ids) const {
    for (const QString& id : ids) {
        QAction* action = id.isEmpty() ? new QAction(&target) : m_actions.at(id);
        action->setSeparator(id.isEmpty());
        target.addAction(action);
    }
}

void Actions::popUp(const QStringList& ids, const QPoint& at) const {
    refresh();
    QStringList usable = ids;
    usable.removeIf([this](const QString& id) { return !id.isEmpty() && !m_actions.at(id)->isEnabled(); });
    auto* menu = new QMenu(&m_window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fill(*menu, usable);
    menu->popup(at);
}

void Actions::refresh() const {
    for (const auto& refresher : m_refreshers)
        refresher();
}

} // namespace standee
