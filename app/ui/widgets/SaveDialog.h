#pragma once

#include <QString>

#include <functional>

class QFileDialog;

namespace standee {

/// Opens the dialog for saving, and calls `save` with a name that ends in `.suffix`. Qt alone adds no suffix to a name
/// that has a dot in it, such as "level 1.2".
void openSaveDialog(QFileDialog& dialog, const QString& suffix, const std::function<void(const QString&)>& save);

} // namespace standee
