#pragma once

class QWidget;

namespace standee {

/// Opens the pages of resources/docs beside the window, in the order of the README's table.
void showManual(QWidget& window);

} // namespace standee
