#pragma once

class QWidget;

namespace standee {

class OrbitPreview;
class Workspace;

/// Asks for a kind of file, a size and a name, and then draws the preview's range into it, with progress and Cancel.
void saveOrbit(Workspace& workspace, OrbitPreview& preview, QWidget& parent);

} // namespace standee
