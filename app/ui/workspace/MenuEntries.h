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

/// The action's text without its mnemonic: "&File" and "文件(&F)" give "File" and "文件".
QString plainNameOf(const QAction& action);

/// The current shortcut of the action with this id, or its name if it has none. `part` is any object in the window.
QString keyOf(const QObject& part, const QString& id);

} // namespace standee
