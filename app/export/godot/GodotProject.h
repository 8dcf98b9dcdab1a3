#pragma once

// What the exports for Godot 3 and Godot 4 have in common.

#include "app/export/godot/NodeNames.h"
#include "app/export/godot/SceneFileNames.h"

namespace standee::godot {

/// The scene and its assets refer to each other by relative paths, so the user may move or rename their folder. The
/// add-on is always here.
constexpr const char* addonPath = "res://addons/standee/";
/// The number of render layers that Godot's editor shows. The engine has 32.
constexpr int editorLayers = 20;
constexpr LayerMask editorLayerBits = layerBit(editorLayers) - 1;

inline Mat3 scaledBasis(const Mat3& basis, const Vec3& scale) {
    return {basis[0] * scale.x, basis[1] * scale.y, basis[2] * scale.z};
}

/// The level's layers in drawing order, as the add-ons read them. Only a lit one has the key "lit".
std::string layerList(const Header& header);

/// Sets a Godot camera's projection properties, and adds a loss for each value that had to be clamped. Its cull mask is
/// limited to `allowedLayers`.
void setLens(Properties& properties, const Node& node, const Header& header, LayerMask allowedLayers,
             std::vector<Loss>& losses);

/// The properties of an Environment that clears the view as the camera does.
Properties backgroundEnvironment(const Camera& camera);

/// A Godot project that contains `sceneFiles` and `addonFiles`, and starts in the first level. `pattern` is the
/// template of its project.godot, with {{name}}, {{start}}, {{width}}, {{height}} and {{layers}}.
ExportProduct makeProject(const ExportFiles& sceneFiles, ExportFiles addonFiles, std::string_view pattern,
                          const ExportSource& source, const SceneFileNames& names);

} // namespace standee::godot
