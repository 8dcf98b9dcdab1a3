#pragma once

#include <QAction>
#include <QPointer>

class QMainWindow;

namespace standee {

struct MenuEntry {
    QPointer<QAction> action;
    /// `path` names the menus that lead to it.
    QString name, path;
};

/// Every action of the menu bar, in its order.
std::vector<MenuEntry> menuEntriesOf(const QMainWindow& window);

/// Its text without the mark of its key: "&File" and "文件(&F)" give "File" and "文件".
QString plainNameOf(const QAction& action);

/// For a hint: the key that the action with this id has now, in the window that owns `part`, or else its name.
QString keyOf(const QObject& part, const QString& id);

} // namespace standee
