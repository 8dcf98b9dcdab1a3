#include "render/gl/UploadedModel.h"

#include "render/plan/Plan.h"

#include <glm/gtc/packing.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <bit>
#include <cstring>

namespace standee {
namespace {

constexpr std::array<GLint, 5> attributeSizes{3, 3, 2, 4, 1};
constexpr GLuint normalAttribute = 1;
using AttributeValues = std::array<glm::vec4, attributeSizes.size()>;

template <class T>
void fillBuffer(GLenum target, GLuint buffer, const std::vector<T>& values) {
    glBindBuffer(target, buffer);
    glBufferData(target, static_cast<GLsizeiptr>(values.size() * sizeof(T)), values.data(), GL_STATIC_DRAW);
}

bool isExactAsHalf(float value) {
    constexpr uint32_t droppedBits = 0x1fff;
    return value == 0 || ((std::bit_cast<uint32_t>(value) & droppedBits) == 0 && std::abs(value) >= 0x1p-14F &&
                          std::abs(value) <= 65504);
}

/// Appends one attribute of every vertex to the buffer's bytes, and says how it is stored there.
Attribute appendAttribute(std::vector<std::byte>& bytes, const std::vector<float>& values, GLint components,
                          bool asUnitShorts) {
    const size_t offset = bytes.size();
    const auto append = [&](const auto& convert) {
        constexpr size_t size = sizeof(convert(0.F));
        bytes.resize(offset + (values.size() * size + 3) / 4 * 4);
        for (size_t index = 0; index < values.size(); ++index) {
            const auto stored = convert(values[index]);
            std::memcpy(&bytes[offset + index * size], &stored, size);
        }
    };
    if (std::ranges::all_of(values, isExactAsHalf)) {
        append([](float value) { return glm::packHalf1x16(value); });
        return {components, GL_HALF_FLOAT, offset};
    }
    if (asUnitShorts) {
        append([](float value) { return glm::packSnorm1x16(value); });
        return {components, GL_SHORT, offset, true};
    }
    append([](float value) { return value; });
    return {components, GL_FLOAT, offset};
}

} // namespace

UploadedModel::UploadedModel(const std::shared_ptr<const Geometry>& source, Textures& textures, bool isBaked)
    : geometry(source) {
    std::vector<AttributeValues> vertices;
    std::vector<uint32_t> indices;
    struct Part {
        const Mesh* mesh;
        TexturePlace place;
        State state;
    };
    const MeshList meshes = source->meshes();
    std::vector<Part> parts;
    for (const Mesh& mesh : meshes) {
        const Material& material = mesh.material;
        if (material.texture)
            pictures.push_back(material.texture->serial());
        const TexturePlace place = textures.place(
            material.texture ? *material.texture : Sheet::white().pictures().front(), {true, material.mipmaps});
        const State state{passOf(mesh),
                          place.texture,
                          {material.filter, material.mipmaps, material.wrap},
                          material.alphaMode == AlphaMode::Cutout ? material.alphaCutoff : -1,
                          material.baseColor};
        parts.push_back({&mesh, place, state});
    }
    if (isBaked)
        std::ranges::stable_sort(parts, {},
                                 [](const Part& part) { return std::pair(part.state.texture, part.state.cutoff); });
    for (const Part& part : parts) {
        const Mesh& mesh = *part.mesh;
        if (batches.empty() || batches.back().state != part.state)
            batches.push_back({part.state, indices.size()});
        batches.back().indexCount += mesh.indices.size();
        for (const uint32_t index : mesh.indices)
            indices.push_back(static_cast<uint32_t>(vertices.size()) + index);
        for (const MeshVertex& vertex : mesh.vertices)
            vertices.push_back({glm::vec4(vertex.position, 1), glm::vec4(vertex.normal, 1), glm::vec4(vertex.uv, 0, 1),
                                vertex.color, glm::vec4(part.place.layer, 0, 0, 1)});
    }

    triangles = indices.size() / 3;
    glBindVertexArray(m_vertexArray);
    m_hasShortIndices = vertices.size() <= UINT16_MAX;
    if (m_hasShortIndices)
        fillBuffer(GL_ELEMENT_ARRAY_BUFFER, m_indices, std::vector<uint16_t>(indices.begin(), indices.end()));
    else
        fillBuffer(GL_ELEMENT_ARRAY_BUFFER, m_indices, indices);

    glBindBuffer(GL_ARRAY_BUFFER, m_vertices);
    std::vector<std::byte> bytes;
    for (GLuint attribute = 0; attribute < attributeSizes.size() && !vertices.empty(); ++attribute) {
        const auto isAsFirst = [&](const AttributeValues& vertex) {
            return vertex[attribute] == vertices.front()[attribute];
        };
        if (attribute > 0 && std::ranges::all_of(vertices, isAsFirst)) {
            m_constants.emplace_back(attribute, vertices.front()[attribute]);
            continue;
        }
        const GLint size = attributeSizes[attribute];
        std::vector<float> floats;
        floats.reserve(vertices.size() * static_cast<size_t>(size));
        for (const AttributeValues& vertex : vertices)
            for (GLint component = 0; component < size; ++component)
                floats.push_back(vertex[attribute][component]);
        // A stride of 0 means that the values are packed.
        setAttributes(attribute, 0, {appendAttribute(bytes, floats, size, isBaked && attribute == normalAttribute)});
    }
    fillBuffer(GL_ARRAY_BUFFER, m_vertices, bytes);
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
