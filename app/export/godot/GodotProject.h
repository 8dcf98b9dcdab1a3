#pragma once

// What the exports for Godot 3 and Godot 4 have in common.

#include "app/export/Target.h"
#include "app/export/godot/GodotText.h"

namespace standee::godot {

/// The scene and its assets refer to each other by relative paths, so the user may move or rename their folder.
constexpr const char* sceneFolder = "standee/";
constexpr const char* sceneFileName = "scene.tscn";
/// The render layers that Godot offers.
constexpr int ownLayers = 20;
constexpr LayerMask ownLayerBits = layerBit(ownLayers) - 1;

/// What each node is called in Godot, which forbids some characters and equal names among siblings.
class NodeNames {
public:
    /// Lists the names that had to change.
    NodeNames(const ExportSource& source, std::vector<Loss>& losses);

    const std::string& name(Slot slot) const { return m_names[slot]; }
    /// From the root, which is ".".
    std::string path(Slot slot) const;
    /// For a child that the export adds.
    std::string freeName(Slot parent, const std::string& wanted);

private:
    const Scene& m_scene;
    std::vector<std::string> m_names;
    /// By parent and name: the last number that was put after that name.
    std::map<std::pair<Slot, std::string>, int> m_taken;
};

/// Sets the properties of a Godot camera's lens, and lists what is out of their range. Its mask keeps to `offered`.
void setLens(Properties& properties, const Node& node, const Header& header, LayerMask offered,
             std::vector<Loss>& losses);

/// The properties of an Environment that clears the view as the camera does.
Properties backgroundEnvironment(const Camera& camera);

/// A project around `sceneFiles`. `pattern` is its project.godot, with {{name}}, {{width}}, {{height}} and {{layers}}.
ExportProduct projectAround(const ExportFiles& sceneFiles, std::string_view pattern, const ExportSource& source);

} // namespace standee::godot
