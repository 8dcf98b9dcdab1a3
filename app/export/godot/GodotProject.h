#pragma once

// What the exports for Godot 3 and Godot 4 have in common.

#include "app/export/godot/SceneFileNames.h"

namespace standee::godot {

/// The scene and its assets refer to each other by relative paths, so the user may move or rename their folder.
constexpr const char* sceneFolder = "standee/";
/// The number of render layers that Godot's editor shows. The engine has 32.
constexpr int editorLayers = 20;
constexpr LayerMask editorLayerBits = layerBit(editorLayers) - 1;

inline Mat3 scaledBasis(const Mat3& basis, const Vec3& scale) {
    return {basis[0] * scale.x, basis[1] * scale.y, basis[2] * scale.z};
}

/// What each node is called in Godot, which forbids some characters and equal names among siblings.
class NodeNames {
public:
    /// Adds a loss for each name that had to change.
    NodeNames(const Scene& scene, const std::string& rootName, std::vector<Loss>& losses);

    const std::string& name(Slot slot) const { return m_names[slot]; }
    /// The NodePath from the scene's root, whose own path is ".".
    std::string path(Slot slot) const;
    /// Reserves an unused name under `parent`, for a node that the export adds.
    std::string freeName(Slot parent, const std::string& wanted);

private:
    const Scene& m_scene;
    std::vector<std::string> m_names;
    /// By parent and name: the last number that was put after that name.
    std::map<std::pair<Slot, std::string>, int> m_taken;
};

/// Sets a Godot camera's projection properties, and adds a loss for each value that had to be clamped. Its cull mask is
/// limited to `allowedLayers`.
void setLens(Properties& properties, const Node& node, const Header& header, LayerMask allowedLayers,
             std::vector<Loss>& losses);

/// The properties of an Environment that clears the view as the camera does.
Properties backgroundEnvironment(const Camera& camera);

/// A Godot project that contains `sceneFiles`, and starts in the first level. `pattern` is the template of its
/// project.godot, with {{name}}, {{start}}, {{width}}, {{height}} and {{layers}}.
ExportProduct makeProject(const ExportFiles& sceneFiles, std::string_view pattern, const ExportSource& source,
                          const SceneFileNames& names);

} // namespace standee::godot
