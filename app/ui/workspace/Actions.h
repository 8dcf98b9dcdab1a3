#pragma once

#include <QAction>
#include <QMenu>

#include <functional>
#include <map>

class QMainWindow;

namespace standee {

struct ActionSpec {
    /// Never shown. Tool bars, context menus and tests find the action by it.
    QString id;
    QString text;
    QString icon;
    QList<QKeySequence> keys;
    /// One sentence more than the text says.
    QString tip;
    std::function<void()> run;
    std::function<bool()> enabled;
    /// With this, the action has a check mark.
    std::function<bool()> checked;
};

/// All that a window can do. An action is added only to a menu, so none can be without an entry.
class Actions : public QObject {
public:
    explicit Actions(QMainWindow& window) : m_window(window) {}

    QMainWindow& window() const { return m_window; }

    /// In the menu bar, unless there is a parent.
    QMenu* addMenu(const QString& id, const QString& title, QMenu* parent = nullptr, const QString& iconName = {});
    QMenu* menu(const QString& id) const { return m_menus.at(id); }

    QAction* add(QMenu* menu, const ActionSpec& spec);
    QAction* operator[](const QString& id) const { return m_actions.at(id); }
    /// Adds the actions and menus with these ids to a tool bar or a menu. An empty id is a separator.
    void fill(QWidget& target, const QStringList& ids) const;
    /// Of those, the ones that can be used now, at a point of the screen.
    void popUp(const QStringList& ids, const QPoint& at) const;

    /// Asks each action again whether it is enabled and checked.
    void refresh() const;

    /// Takes the id of the action that is about to run.
    std::function<void(const QString&)> beforeEach = [](const QString&) {};

private:
    QMainWindow& m_window;
    std::map<QString, QMenu*> m_menus;
    std::map<QString, QAction*> m_actions;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace standee
