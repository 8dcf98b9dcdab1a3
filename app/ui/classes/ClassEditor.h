#pragma once

#include <string>

namespace standee {

class Actions;
class Workspace;

/// Shows the window in which classes are defined, at the class with this name if there is one. Each change in it is a
/// step of undo at once. With `isNew`, the name is offered for typing.
void showClassEditor(Workspace& workspace, Actions& actions, const std::string& className, bool isNew = false);

} // namespace standee
