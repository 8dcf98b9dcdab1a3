#pragma once

#include <QAction>
#include <QMenu>

#include <functional>
#include <map>

class QMainWindow;

namespace standee {

struct ActionSpec {
    /// Never shown. Tool bars, context menus, saved shortcuts and tests refer to the action by it.
    QString id;
    QString text;
    QString icon;
    QList<QKeySequence> keys;
    /// A sentence for the tooltip and the status bar, which adds to `text`.
    QString tip;
    std::function<void()> run;
    std::function<bool()> enabled;
    /// If this is set, the action is checkable.
    std::function<bool()> checked;
};

/// The registry of a window's actions and menus. Adding an action requires a menu, so every action has an entry.
class Actions : public QObject {
public:
    explicit Actions(QMainWindow& window) : m_window(window) {}

    QMainWindow& window() const { return m_window; }

    /// Adds a submenu to `parent`, or a menu to the menu bar.
    QMenu* addMenu(const QString& id, const QString& title, QMenu* parent = nullptr, const QString& iconName = {});
    QMenu* menu(const QString& id) const { return m_menus.at(id); }

    QAction* add(QMenu* menu, const ActionSpec& spec);
    /// While `applies` holds, the action with this id is enabled and calls `run` in place of its own work. That is how
    /// Copy copies cells while some are marked.
    void divert(const QString& id, std::function<bool()> applies, std::function<void()> run);
    QAction* operator[](const QString& id) const { return m_actions.at(id); }
    /// Adds the actions and menus with these ids to a tool bar or a menu. An empty id is a separator.
    void fill(QWidget& target, const QStringList& ids) const;
    /// Shows a context menu of the enabled actions among `ids`, at a global position.
    void popUp(const QStringList& ids, const QPoint& at) const;

    /// Asks each action again whether it is enabled and checked.
    void refresh() const;

    /// Called with the id of each action before it runs.
    std::function<void(const QString&)> beforeEach = [](const QString&) {};
    /// An action whose id it refuses is disabled, whatever the action itself says.
    std::function<bool(const QString&)> isAllowed = [](const QString&) { return true; };

private:
    struct Diversion {
        std::function<bool()> applies;
        std::function<void()> run;
    };

    bool isDiverted(const QString& id) const { return m_diversions.contains(id) && m_diversions.at(id).applies(); }

    QMainWindow& m_window;
    std::map<QString, QMenu*> m_menus;
    std::map<QString, QAction*> m_actions;
    std::map<QString, Diversion> m_diversions;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace standee
