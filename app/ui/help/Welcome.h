#pragma once

class QWidget;

namespace standee {

class Actions;
class Workspace;

/// Shows the starter scenes, samples and recent files. The page covers the inspector, so the scene view stays usable.
/// It closes at the first selection, edit or opened file.
void showWelcome(const Actions& actions, Workspace& workspace);

} // namespace standee
