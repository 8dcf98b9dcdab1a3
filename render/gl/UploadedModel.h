#pragma once

#include "render/gl/Textures.h"
#include "render/plan/Stage.h"

namespace standee {

/// A geometry on the GPU. All of its meshes share one buffer, with these attributes: 0 position, 1 normal, 2 uv,
/// 3 colour and 4 the texture's layer. One that is the same for all vertices takes no memory, and one whose values
/// are all exact as half floats takes half.
class UploadedModel {
public:
    /// What one draw call cannot vary.
    struct State {
        Pass pass;
        GLuint texture;
        Sampling sampling;
        float cutoff;
        glm::vec4 baseColor;
        bool operator==(const State&) const = default;
    };
    /// Consecutive meshes with the same state, such as the tiles of a terrain's chunk.
    struct Batch {
        State state;
        size_t firstIndex = 0, indexCount = 0;
    };

    /// Leaves its vertex array bound. The places of its pictures must not be evicted while it lives. With
    /// `isBaked`, a normal is rounded to 16 bits a component, and the meshes, which never overlap, are sorted by
    /// texture.
    UploadedModel(const std::shared_ptr<const Geometry>& source, Textures& textures, bool isBaked);

    void bind() const;
    void draw(const Batch& batch, size_t instances) const;

    std::weak_ptr<const Geometry> geometry;
    std::vector<Batch> batches;
    size_t triangles = 0;
    /// The serials of its meshes' textures.
    std::vector<uint64_t> pictures;

private:
    GlObject m_vertexArray{GlKind::VertexArray}, m_vertices{GlKind::Buffer}, m_indices{GlKind::Buffer};
    bool m_hasShortIndices = false;
    /// By the attribute's index.
    std::vector<std::pair<GLuint, glm::vec4>> m_constants;
};

} // namespace standee
