#pragma once

#include <functional>
#include <string>

namespace standee {

class Actions;
class Workspace;

/// Fills the Assets menu. `showFrames` lists the frames of the asset with that id.
void addAssetActions(Actions& actions, Workspace& workspace, const std::function<void(const std::string&)>& showFrames);

} // namespace standee
