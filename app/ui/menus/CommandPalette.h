#pragma once

class QMainWindow;

namespace standee {

/// Opens a box that finds any entry of the window's menus by a few of its letters, and runs it.
void showCommandPalette(QMainWindow& window);

} // namespace standee
