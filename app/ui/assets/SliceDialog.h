#pragma once

#include <QDialog>

namespace standee {

class Document;

/// Opens the dialog that cuts an image asset into a grid of frames, and returns at once. It deletes itself.
QDialog* openSliceDialog(Document& document, const std::string& asset, QWidget& window);

} // namespace standee
