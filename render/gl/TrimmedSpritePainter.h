#pragma once

#include "render/gl/BatchOrder.h"
#include "render/gl/SpritePainter.h"
#include "render/plan/Trimmer.h"

#include <glm/gtc/type_precision.hpp>

namespace standee {

/// For a software rasteriser. Each frame it trims the sprites, and works out their corners with render/plan.
class TrimmedSpritePainter : public SpritePainter {
public:
    static Result<std::unique_ptr<SpritePainter>> create();
    TrimmedSpritePainter();

    void draw(const Painting& painting, std::span<const Draw> draws, bool isDepthTested) override;
    void forget(std::span<const uint64_t> pictures) override;

private:
    /// The shader reads these four bytes as one vector.
    struct Style {
        uint8_t textureLayer;
        bool nearestFilter;
        /// False for additive blending, which leaves what is behind undimmed.
        bool coversBackground;
        bool hasLevelsBeside;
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
    /// The fragment shader's varyings of the same names.
    struct LightVertex {
        glm::vec4 litPoint, front, glow;
    };
    struct Batch {
        GLuint texture = 0, sampler = 0;
        SpriteShader shader;
        std::vector<Vertex> vertices;
        /// Empty until it has a lit sprite. It may end before the vertices do.
        std::vector<LightVertex> lightVertices;
    };
    struct Projection;

    const Result<GlObject>& programFor(SpriteShader shader);
    /// Adds the pieces, which are in reverse order, to the batches. Without `packsLevels` it gives up when mipmapped
    /// pictures of different sizes make too many, and returns false.
    bool fillBatches(const Painting& painting, std::span<const TrimmedSprite> pieces, const Projection& projection,
                     bool packsLevels);
    static void addLight(const Painting& painting, const Item& item, const Quad& quad, std::span<const Vec2> uvs,
                         Batch& batch);
    void drawBatches(const Painting& painting);

    Trimmer m_trimmer;
    std::map<SpriteShader, Result<GlObject>> m_programs;
    GlObject m_vertexArray{GlKind::VertexArray}, m_litVertexArray{GlKind::VertexArray};
    GlObject m_vertexBuffer{GlKind::Buffer}, m_lightBuffer{GlKind::Buffer}, m_indexBuffer{GlKind::Buffer};
    BatchOrder m_order;
    /// Empty batches come last. They are kept so that their memory is used again.
    std::vector<Batch> m_batches;
};

} // namespace standee
