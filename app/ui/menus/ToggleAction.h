#pragma once

#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"

namespace standee {

/// The action, made to turn one of the tools' settings on and off.
inline ActionSpec asToggle(ActionSpec spec, Workspace& workspace, bool ToolSettings::*setting) {
    spec.run = [&workspace, setting] {
        workspace.changeTools([setting](ToolSettings& tools) { tools.*setting = !(tools.*setting); });
    };
    spec.checked = [&workspace, setting] { return workspace.tools().*setting; };
    return spec;
}

} // namespace standee
