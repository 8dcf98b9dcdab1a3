#pragma once

#include "app/tools/Tool.h"

namespace standee {

/// All of a window's tools, one of which is active. The menu and the tool bar are made from this list.
class ToolBox {
public:
    ToolBox();

    /// In the order of the tool bar.
    const std::vector<std::unique_ptr<Tool>>& all() const { return m_tools; }
    Tool& active() const { return *m_active; }
    /// Active at the start, and after a brush is left.
    Tool& defaultTool() const { return *m_default; }
    /// The window calls Workspace::selectTool, which also updates the views.
    void activate(Tool& tool);

private:
    Tool& add(std::unique_ptr<Tool> tool) { return *m_tools.emplace_back(std::move(tool)); }

    std::vector<std::unique_ptr<Tool>> m_tools;
    Tool* m_default = nullptr;
    Tool* m_active = nullptr;
};

} // namespace standee
