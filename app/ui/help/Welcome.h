#pragma once

class QWidget;

namespace standee {

class Actions;
class Workspace;

/// Offers the starter scenes, the samples and the recent files. It lies over the inspector, which has little to say
/// about an empty scene, so the scene view is free for work; and it leaves at the first selection, edit or opened file.
void showWelcome(const Actions& actions, Workspace& workspace);

} // namespace standee
