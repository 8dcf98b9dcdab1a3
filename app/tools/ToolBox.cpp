#include "app/tools/ToolBox.h"

#include "app/tools/ScatterTool.h"
#include "app/tools/SelectionTools.h"
#include "app/tools/StampTool.h"
#include "app/tools/paths/PathTool.h"

namespace standee {

ToolBox::ToolBox() {
    const auto brushMode = std::make_shared<BrushMode>();
    add(std::make_unique<SelectTool>());
    m_active = m_default = &add(std::make_unique<MoveTool>());
    add(std::make_unique<RotateTool>());
    add(std::make_unique<ScaleTool>());
    add(std::make_unique<StampTool>(brushMode));
    add(std::make_unique<ScatterTool>(brushMode));
    add(std::make_unique<PathTool>());
}

void ToolBox::activate(Tool& tool) {
    if (&tool != m_active)
        std::exchange(m_active, &tool)->deactivate();
}

} // namespace standee
