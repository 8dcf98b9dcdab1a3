#pragma once

namespace standee {

class Actions;
class Workspace;

void addLightMenu(Actions& actions, Workspace& workspace);

} // namespace standee
