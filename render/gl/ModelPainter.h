#pragma once

#include "render/gl/Textures.h"
#include "render/plan/Plan.h"

#include <span>

namespace standee {

/// Draws models. Copies of one model that follow each other in the solid pass take one call for each mesh.
class ModelPainter {
public:
    static Result<ModelPainter> create();

    /// `draws` are models of one pass. Returns the number of draw calls.
    size_t draw(const Stage& stage, const Plan& plan, std::span<const Draw> draws, Textures& textures);
    void evict(const Geometry& geometry) { m_uploaded.erase(&geometry); }
    size_t uploadCount() const { return m_uploadCount; }

private:
    struct Instance {
        glm::mat4 toClip;
        glm::mat3 toWorldNormal;
        glm::vec4 tint;
        float unlit;
    };
    struct Buffers {
        GlObject vertexArray{GlKind::VertexArray}, vertices{GlKind::Buffer}, indices{GlKind::Buffer};
    };
    struct Uploaded {
        /// The cache is keyed by this address, so the geometry is kept alive.
        std::shared_ptr<const Geometry> geometry;
        std::vector<Buffers> meshes;
    };

    explicit ModelPainter(GlObject program) : m_program(std::move(program)) {}
    const Uploaded& upload(const std::shared_ptr<const Geometry>& geometry);
    size_t drawInstances(const Uploaded& model, Pass pass, const std::vector<Instance>& instances, Textures& textures);
    GLint uniform(const char* name) const { return glGetUniformLocation(m_program, name); }

    GlObject m_program;
    GlObject m_instanceBuffer{GlKind::Buffer};
    std::map<const Geometry*, Uploaded> m_uploaded;
    size_t m_uploadCount = 0;
};

} // namespace standee
