#include "app/tools/ToolBox.h"

#include "app/tools/ScatterTool.h"
#include "app/tools/SelectionTools.h"
#include "app/tools/StampTool.h"
#include "app/tools/paths/PathTool.h"
#include "app/tools/shapes/ShapeTool.h"
#include "app/tools/terrain/StandingBlock.h"
#include "app/tools/terrain/TerrainTools.h"

namespace standee {

ToolBox::ToolBox() : m_terrain(std::make_shared<TerrainSettings>()) {
    const auto brushMode = std::make_shared<BrushMode>();
    brushMode->fallback = [terrain = m_terrain](const Canvas& canvas) { return pickedBlock(canvas, *terrain); };
    add(std::make_unique<SelectTool>());
    m_active = m_default = &add(std::make_unique<MoveTool>());
    add(std::make_unique<RotateTool>());
    add(std::make_unique<ScaleTool>());
    add(std::make_unique<StampTool>(brushMode));
    add(std::make_unique<ScatterTool>(brushMode));
    add(std::make_unique<PathTool>());
    add(std::make_unique<ShapeTool>());
    for (std::unique_ptr<Tool>& tool : terrainTools(*m_terrain)) {
        Tool& added = add(std::move(tool));
        m_lastOfFamily.emplace(added.info().family, &added);
    }
}

Tool& ToolBox::withId(const QString& id) const {
    const auto found = std::ranges::find(m_tools, id, [](const auto& tool) { return tool->info().id; });
    return *m_tools.at(static_cast<size_t>(found - m_tools.begin()));
}

void ToolBox::activate(Tool& tool) {
    m_lastOfFamily[tool.info().family] = &tool;
    if (&tool != m_active)
        std::exchange(m_active, &tool)->deactivate();
}

} // namespace standee
