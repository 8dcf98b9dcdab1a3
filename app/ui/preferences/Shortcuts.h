#pragma once

class QMainWindow;
class QWidget;

namespace standee {

/// Gives the window's actions the keys that were chosen for them in an earlier run.
void restoreShortcuts(const QMainWindow& window);

/// A list of every action, in which its key is changed. No key is ever left on two actions.
QWidget* makeShortcutEditor(const QMainWindow& window);

} // namespace standee
