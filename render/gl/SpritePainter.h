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
    void forgetPicture(uint64_t serial) { m_trimmer.forgetPicture(serial); }

private:
    /// The shader variant that a batch needs. Each includes the features of those before it.
    enum class Variant : uint8_t { None, Tints, Cutouts };
    /// The shader reads these four bytes as one vector.
    struct Style {
        uint8_t textureLayer;
        bool nearestFilter;
        /// False for additive blending, which leaves what is behind undimmed.
        bool coversBackground;
        uint8_t padding;
    };
    struct Vertex {
        glm::vec4 clip;
        /// From the picture's top left, and past its edges where it repeats.
        glm::vec2 texel;
        /// The picture's corner in its layer, and its size.
        glm::u16vec4 rect;
        Color tint;
        /// Negative when it is not a cutout.
        float cutoff;
        Style style;
    };
    struct Batch {
        GLuint texture = 0, sampler = 0;
        bool inAtlas = false;
        Variant variant = Variant::None;
        std::vector<Vertex> vertices;
    };

    SpritePainter();
    const Result<GlObject>& programFor(bool inAtlas, Variant variant);
    /// Draws the batches that wait, and returns their number.
    size_t flush(const View& view);

    Trimmer m_trimmer;
    std::map<std::pair<bool, Variant>, Result<GlObject>> m_programs;
    GlObject m_vertexArray{GlKind::VertexArray}, m_vertexBuffer{GlKind::Buffer}, m_indexBuffer{GlKind::Buffer};
    BatchOrder m_order;
    /// Empty batches come last. They are kept so that their memory is used again.
    std::vector<Batch> m_batches;
};

} // namespace standee
