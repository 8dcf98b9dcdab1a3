#pragma once

#include "core/assets/Mesh.h"
#include "core/scene/Node.h"

namespace standee::godot {

/// The one MeshInstance3D that Godot makes of such a file, under the root of the scene that it imports.
constexpr const char* meshNodeName = "StandeeMesh";

/// A GLB of the geometry as the node shows it. Godot has no tint for a whole model, so that goes into the materials.
std::string modelFile(const Geometry& geometry, const Model& model);

} // namespace standee::godot
