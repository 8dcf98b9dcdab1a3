#pragma once

#include "app/export/Target.h"
#include "app/export/godot/GodotText.h"

namespace standee::godot {

/// The .tscn file of each level and prefab. A lone scene is scene.tscn, a level NAME.tscn, and a prefab
/// prefab-NAME.tscn, as far as file systems and Godot allow those names.
class SceneFileNames {
public:
    explicit SceneFileNames(const ExportSource& source);

    const std::string& of(const ExportLevel& level) const { return m_levels.at(&level); }
    const std::string& of(const ExportPrefab& prefab) const { return m_prefabs.at(&prefab); }

    /// The properties by which the script of a level's root finds its prefabs and the other levels. `file` is the
    /// level's scene. A lone scene with no prefabs has none.
    Properties rootProperties(const ExportLevel& level, ResourceFile& file) const;
    /// In a project, adds the resource that lists the levels. `script` is the path of its script, levels.gd.
    void addLevelList(ExportFiles& files, Version version, const std::string& script) const;

private:
    std::string freeFileName(const std::string& wanted);

    const ExportSource& m_source;
    std::map<const ExportLevel*, std::string> m_levels;
    std::map<const ExportPrefab*, std::string> m_prefabs;
    /// Case folded.
    std::set<std::string> m_taken;
};

} // namespace standee::godot
