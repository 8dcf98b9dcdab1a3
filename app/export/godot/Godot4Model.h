#pragma once

#include "app/export/BakedMeshes.h"
#include "core/assets/Mesh.h"
#include "core/scene/Node.h"

namespace standee::godot {

/// Godot ignores a mesh's surfaces beyond this count.
constexpr size_t maxSurfaces = 256;

/// The `.import` file of a model. Godot's own levels of detail and compressed vertices would change its shape, and open
/// cracks between the chunks of a terrain. It would also write the textures out as files and compress them.
constexpr const char* modelImportSettings = R"([remap]

importer="scene"
importer_version=1
type="PackedScene"

[params]

meshes/generate_lods=false
meshes/force_disable_compression=true
gltf/embedded_image_handling=3
)";

/// The names of the MeshInstance3D nodes that Godot creates when it imports the geometry's GLB.
std::vector<std::string> meshNodeNames(const Geometry& geometry);

/// A GLB of the geometry as the node shows it. Godot has no tint for a whole model, so that goes into the materials.
std::string modelFile(const Geometry& geometry, const Model& model, TextureEncoder& encoder);

} // namespace standee::godot
