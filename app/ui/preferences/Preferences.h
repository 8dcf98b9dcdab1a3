#pragma once

namespace standee {

class Actions;
class Workspace;

/// Adds Edit → Preferences, and brings back the snapping and the shortcuts of the last run. Call it once every action
/// has been added.
void addPreferences(Actions& actions, Workspace& workspace);

} // namespace standee
