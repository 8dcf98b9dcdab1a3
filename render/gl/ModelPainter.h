#pragma once

#include "render/gl/SpritePainter.h"
#include "render/gl/UploadedModel.h"

#include <span>

namespace standee {

/// Draws models. Copies of one model that follow each other in the solid pass are drawn together.
class ModelPainter {
public:
    /// `isSoftware` says that the driver is a software rasteriser.
    static Result<ModelPainter> create(bool isSoftware);

    /// `draws` are models of one pass. The sun's view draws all of their meshes, whatever the pass.
    void draw(const Painting& painting, std::span<const Draw> draws);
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
        /// Gives a point's depth along the camera's forward.
        glm::vec4 toDepth;
    };
    explicit ModelPainter(bool isSoftware) : m_isSoftware(isSoftware) {}
    const Result<GlObject>& programFor(LightDetail detail);
    void useProgram(const Painting& painting, Pass pass);
    const UploadedModel& upload(const std::shared_ptr<const Geometry>& geometry, Textures& textures, bool isBaked);
    void drawInstances(const Painting& painting, const UploadedModel& model, Pass pass,
                       const std::vector<Instance>& instances);
    GLint uniform(const char* name) const { return glGetUniformLocation(m_program, name); }

    bool m_isSoftware;
    std::map<LightDetail, Result<GlObject>> m_programs;
    /// The one in use.
    GLuint m_program = 0;
    GlObject m_instanceBuffer{GlKind::Buffer};
    /// A geometry's address may be used again once it is gone, so evictUnused() must come before each frame.
    std::unordered_map<const Geometry*, UploadedModel> m_uploaded;
    /// By Picture::serial, how many of the uploaded models have it.
    std::unordered_map<uint64_t, size_t> m_pictureUsers;
    size_t m_uploadCount = 0;
};

} // namespace standee
