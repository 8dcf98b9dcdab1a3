#pragma once

#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"

namespace standee {

/// Makes the action toggle one of the shared tool settings.
inline ActionSpec asToggle(ActionSpec spec, Workspace& workspace, bool ToolSettings::*setting) {
    spec.run = [&workspace, setting] {
        workspace.changeTools([setting](ToolSettings& tools) { tools.*setting = !(tools.*setting); });
    };
    spec.checked = [&workspace, setting] { return workspace.tools().*setting; };
    return spec;
}

} // namespace standee
