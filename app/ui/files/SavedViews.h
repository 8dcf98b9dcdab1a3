#pragma once
// The viewpoint and editor visibility of each scene file. They are kept in QSettings, so that viewing a scene never
// modifies it.

namespace standee {

class Workspace;

void saveView(const Workspace& workspace);
/// Keeps the view with the level that is shown, for when it is shown again.
void keepViewWithLevel(const Workspace& workspace);
/// A scene with no saved view starts near the game's camera.
void restoreView(Workspace& workspace);

} // namespace standee
