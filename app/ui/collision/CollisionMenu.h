#pragma once

class QMenu;

namespace standee {

class Actions;
class Workspace;

/// The actions on the shapes of assets and tiles.
void addCollisionMenu(Actions& actions, Workspace& workspace, QMenu* edit);

} // namespace standee
