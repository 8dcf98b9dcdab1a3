#include "render/gl/UploadedModel.h"

#include "render/plan/Plan.h"

#include <glm/gtc/type_ptr.hpp>

namespace standee {
namespace {

constexpr std::array<GLint, 5> attributeSizes{3, 3, 2, 4, 1};
using AttributeValues = std::array<glm::vec4, attributeSizes.size()>;

template <class T>
void fillBuffer(GLenum target, GLuint buffer, const std::vector<T>& values) {
    glBindBuffer(target, buffer);
    glBufferData(target, static_cast<GLsizeiptr>(values.size() * sizeof(T)), values.data(), GL_STATIC_DRAW);
}

} // namespace

UploadedModel::UploadedModel(const std::shared_ptr<const Geometry>& source, Textures& textures) : geometry(source) {
    std::vector<AttributeValues> vertices;
    std::vector<uint32_t> indices;
    for (const Mesh& mesh : source->meshes()) {
        const Material& material = mesh.material;
        if (material.texture)
            pictures.push_back(material.texture->serial());
        const TexturePlace place = textures.place(
            material.texture ? *material.texture : Sheet::white().pictures().front(), true, material.mipmaps);
        const State state{passOf(mesh),
                          place.texture,
                          {material.filter, material.mipmaps, material.wrap},
                          material.alphaMode == AlphaMode::Cutout ? material.alphaCutoff : -1,
                          material.baseColor};
        if (batches.empty() || batches.back().state != state)
            batches.push_back({state, indices.size()});
        batches.back().indexCount += mesh.indices.size();
        for (const uint32_t index : mesh.indices)
            indices.push_back(static_cast<uint32_t>(vertices.size()) + index);
        for (const MeshVertex& vertex : mesh.vertices)
            vertices.push_back({glm::vec4(vertex.position, 1), glm::vec4(vertex.normal, 1), glm::vec4(vertex.uv, 0, 1),
                                vertex.color, glm::vec4(place.layer, 0, 0, 1)});
    }

    glBindVertexArray(m_vertexArray);
    m_hasShortIndices = vertices.size() <= UINT16_MAX;
    if (m_hasShortIndices)
        fillBuffer(GL_ELEMENT_ARRAY_BUFFER, m_indices, std::vector<uint16_t>(indices.begin(), indices.end()));
    else
        fillBuffer(GL_ELEMENT_ARRAY_BUFFER, m_indices, indices);

    glBindBuffer(GL_ARRAY_BUFFER, m_vertices);
    std::vector<float> floats;
    for (GLuint attribute = 0; attribute < attributeSizes.size() && !vertices.empty(); ++attribute) {
        const auto isAsFirst = [&](const AttributeValues& vertex) {
            return vertex[attribute] == vertices.front()[attribute];
        };
        if (attribute > 0 && std::ranges::all_of(vertices, isAsFirst)) {
            m_constants.emplace_back(attribute, vertices.front()[attribute]);
            continue;
        }
        const GLint size = attributeSizes[attribute];
        setAttributes(attribute, static_cast<size_t>(size) * sizeof(float),
                      {{size, GL_FLOAT, floats.size() * sizeof(float)}});
        for (const AttributeValues& vertex : vertices)
            for (GLint component = 0; component < size; ++component)
                floats.push_back(vertex[attribute][component]);
    }
    fillBuffer(GL_ARRAY_BUFFER, m_vertices, floats);
}

void UploadedModel::bind() const {
    glBindVertexArray(m_vertexArray);
    for (const auto& [attribute, value] : m_constants)
        glVertexAttrib4fv(attribute, glm::value_ptr(value));
}

void UploadedModel::draw(const Batch& batch, size_t instances) const {
    const size_t offset = batch.firstIndex * (m_hasShortIndices ? sizeof(uint16_t) : sizeof(uint32_t));
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(batch.indexCount),
                            m_hasShortIndices ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT, bufferOffset(offset),
                            static_cast<GLsizei>(instances));
}

} // namespace standee
