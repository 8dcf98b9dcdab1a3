#pragma once

class QWidget;

namespace standee {

class Document;
class Workspace;

bool canCompareFacings(const Document& document);
/// Opens a window that shows the active sprite in every facing, side by side and orbiting together. A click gives that
/// facing to the selected sprites.
void compareFacings(Workspace& workspace, QWidget& parent);

} // namespace standee
