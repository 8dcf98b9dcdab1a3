#pragma once

namespace standee {

class Actions;
class ReferencePicker;
class Workspace;

/// Fills the menu "classes".
void fillClassMenu(Actions& actions, Workspace& workspace, ReferencePicker& picker);

} // namespace standee
