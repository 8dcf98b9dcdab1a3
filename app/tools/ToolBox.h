#pragma once

#include "app/tools/Tool.h"

namespace standee {

struct TerrainSettings;

/// All of a window's tools, one of which is active. The menu and the tool bar are made from this list.
class ToolBox {
public:
    ToolBox();

    /// In the order of the tool bar.
    const std::vector<std::unique_ptr<Tool>>& all() const { return m_tools; }
    Tool& active() const { return *m_active; }
    /// Active at the start, and after a brush is left.
    Tool& defaultTool() const { return *m_default; }
    /// Throws when there is none with this id.
    Tool& withId(const QString& id) const;
    /// The member of the family that was active last, or else its first.
    Tool& lastOf(const QString& family) const { return *m_lastOfFamily.at(family); }
    /// What the terrain's tools and its panel share.
    TerrainSettings& terrain() const { return *m_terrain; }
    /// The window calls Workspace::selectTool, which also updates the views.
    void activate(Tool& tool);

private:
    Tool& add(std::unique_ptr<Tool> tool) { return *m_tools.emplace_back(std::move(tool)); }

    std::vector<std::unique_ptr<Tool>> m_tools;
    std::shared_ptr<TerrainSettings> m_terrain;
    std::map<QString, Tool*> m_lastOfFamily;
    Tool* m_default = nullptr;
    Tool* m_active = nullptr;
};

} // namespace standee
