#pragma once

#include "core/assets/GlbMaterials.h"

namespace standee::glb {

/// Reads one primitive of a mesh, with its morph targets applied.
class Primitive {
public:
    Primitive(File& file, Value source, std::vector<double> morphWeights);

    /// In the mesh's own space. It has no indices when it has no triangles, as a primitive of points or lines.
    Mesh mesh(const Surface& surface);
    /// For `posed`. Empty when the primitive is not skinned.
    std::vector<glm::dmat4> skinning(const std::vector<glm::dmat4>& joints);

private:
    /// Empty when there is no such attribute. Otherwise it has an element for each vertex.
    Elements attribute(const std::string& name, size_t fewest);
    std::vector<uint32_t> triangles();

    File& m_file;
    Value m_source;
    std::vector<double> m_morphWeights;
    DracoMesh m_draco;
    /// The ids of the attributes in `m_draco`. Absent when the primitive is read uncompressed.
    Value m_dracoIds;
    size_t m_vertexCount = 0;
};

} // namespace standee::glb
