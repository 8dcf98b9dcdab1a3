#pragma once

class QStatusBar;
class QToolBar;

namespace standee {

class Actions;
class Workspace;

/// The tools, snapping, and the options of the active tool.
QToolBar* makeToolBar(Workspace& workspace, const Actions& actions);
/// What the tool does now, the selection, counts, the view's position, frame time and problems.
QStatusBar* makeStatusBar(Workspace& workspace);

} // namespace standee
