#pragma once

#include "render/gl/BatchOrder.h"
#include "render/gl/Textures.h"
#include "render/plan/Trimmer.h"

#include <glm/gtc/type_precision.hpp>

#include <span>

namespace standee {

/// Draws sprites as if in the order given, in as few calls as their textures allow. The corners come from render/plan,
/// so no rule is repeated in a shader.
class SpritePainter {
public:
    static Result<SpritePainter> create();

    /// `draws` are sprites of one pass. Returns the number of draw calls.
    size_t draw(const Stage& stage, const Plan& plan, std::span<const Draw> draws, Textures& textures,
                bool isDepthTested);
    void forgetPictures() { m_trimmer.forgetPictures(); }

private:
    /// What a batch needs of its shader. Each includes those before it.
    enum class Extras : uint8_t { None, Tints, Cutouts };
    struct Vertex {
        glm::vec4 clip;
        /// From the picture's top left, and past its edges where it repeats.
        glm::vec2 texel;
        /// The picture's corner in its layer, and its size.
        glm::u16vec4 rect;
        Color tint;
        /// Negative when it is not a cutout.
        float cutoff;
        /// The texture's layer; 1 for nearest; 0 to add and 1 to cover; nothing.
        glm::u8vec4 style;
    };
    struct Batch {
        GLuint texture = 0, sampler = 0;
        bool inAtlas = false;
        Extras extras = Extras::None;
        std::vector<Vertex> vertices;
    };

    SpritePainter();
    const Result<GlObject>& programFor(bool inAtlas, Extras extras);
    /// Draws the batches that wait, and returns their number.
    size_t flush(const View& view);

    Trimmer m_trimmer;
    std::map<std::pair<bool, Extras>, Result<GlObject>> m_programs;
    GlObject m_vertexArray{GlKind::VertexArray}, m_vertexBuffer{GlKind::Buffer}, m_indexBuffer{GlKind::Buffer};
    BatchOrder m_order;
    /// Those with no vertices, which come last, are kept for their memory.
    std::vector<Batch> m_batches;
};

} // namespace standee
