#pragma once

#include "core/assets/Mesh.h"

namespace standee {

/// A mesh whose texture is still the bytes of a PNG or JPEG file. Meshes may share them.
struct TexturedMesh {
    Mesh mesh;
    std::shared_ptr<const std::string> imageFile;
};

/// One node with one primitive for each mesh, and every texture embedded.
std::string writeGlb(const std::vector<TexturedMesh>& meshes);

} // namespace standee
