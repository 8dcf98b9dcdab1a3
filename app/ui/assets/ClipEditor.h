#pragma once

#include <string>

class QWidget;

namespace standee {

class Document;

/// Opens the dialog that edits the clips of an asset with frames, and returns at once. OK is one step of undo.
void openClipEditor(Document& document, const std::string& asset, QWidget& window);

} // namespace standee
