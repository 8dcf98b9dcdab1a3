#pragma once

class QMenu;

namespace standee {

class Actions;
class Workspace;

/// Adds the Terrain submenu, with an empty menu for each family of the terrain's tools. It also lets Cut, Copy, Paste,
/// Delete and Esc work on cells.
void addTerrainMenu(Actions& actions, Workspace& workspace, QMenu* edit);
/// The entry of the Add menu.
void addNewTerrainAction(Actions& actions, Workspace& workspace, QMenu* add);

} // namespace standee
