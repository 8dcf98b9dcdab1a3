#include "core/assets/MeshEdits.h"

#include <algorithm>

namespace standee {

void appendTriangles(Mesh& whole, const Mesh& part) {
    for (const uint32_t corner : part.indices)
        whole.indices.push_back(corner + static_cast<uint32_t>(whole.vertices.size()));
    whole.vertices.insert(whole.vertices.end(), part.vertices.begin(), part.vertices.end());
}

std::shared_ptr<const Geometry> withFilter(const std::shared_ptr<const Geometry>& geometry, ModelFilter filter) {
    if (filter == ModelFilter::Auto)
        return geometry;
    const bool isLinear = filter == ModelFilter::Linear;
    const Filter wanted = isLinear ? Filter::Linear : Filter::Nearest;
    const auto differs = [&](const Mesh& mesh) {
        return mesh.material.texture && (mesh.material.filter != wanted || mesh.material.mipmaps != isLinear);
    };
    const MeshList original = geometry->meshes();
    if (std::ranges::none_of(original, differs))
        return geometry;
    std::vector<Mesh> meshes(original.begin(), original.end());
    for (Mesh& mesh : meshes)
        if (differs(mesh)) {
            mesh.material.filter = wanted;
            mesh.material.mipmaps = isLinear;
        }
    return std::make_shared<const Geometry>(std::move(meshes));
}

} // namespace standee
