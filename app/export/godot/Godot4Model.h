#pragma once

#include "core/assets/Mesh.h"
#include "core/scene/Node.h"

namespace standee::godot {

/// The names of the MeshInstance3D nodes that Godot creates when it imports the geometry's GLB.
std::vector<std::string> meshNodeNames(const Geometry& geometry);

/// A GLB of the geometry as the node shows it. Godot has no tint for a whole model, so that goes into the materials.
std::string modelFile(const Geometry& geometry, const Model& model);

} // namespace standee::godot
