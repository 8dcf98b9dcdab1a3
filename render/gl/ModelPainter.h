#pragma once

#include "render/gl/UploadedModel.h"
#include "render/plan/Plan.h"

#include <span>

namespace standee {

/// Draws models. Copies of one model that follow each other in the solid pass are drawn together.
class ModelPainter {
public:
    static Result<ModelPainter> create();

    /// `draws` are models of one pass. Returns the number of draw calls.
    size_t draw(const Stage& stage, const Plan& plan, std::span<const Draw> draws, Textures& textures);
    /// Drops the geometries that nothing else holds any longer. Their textures stay until the next call, since a chunk
    /// that was baked again has most of the same ones.
    void evictUnused(Textures& textures);
    size_t uploadCount() const { return m_uploadCount; }

private:
    struct Instance {
        glm::mat4 toClip;
        glm::mat3 toWorldNormal;
        glm::vec4 tint;
        float unlit;
    };
    explicit ModelPainter(GlObject program) : m_program(std::move(program)) {}
    const UploadedModel& upload(const std::shared_ptr<const Geometry>& geometry, Textures& textures, bool isBaked);
    size_t drawInstances(const UploadedModel& model, Pass pass, const std::vector<Instance>& instances,
                         Textures& textures);
    GLint uniform(const char* name) const { return glGetUniformLocation(m_program, name); }

    GlObject m_program;
    GlObject m_instanceBuffer{GlKind::Buffer};
    /// A geometry's address may be used again once it is gone, so evictUnused() must come before each frame.
    std::unordered_map<const Geometry*, UploadedModel> m_uploaded;
    /// By Picture::serial, how many of the uploaded models have it.
    std::unordered_map<uint64_t, size_t> m_pictureUsers;
    size_t m_uploadCount = 0;
};

} // namespace standee
