#pragma once

#include "render/gl/PerStage.h"
#include "render/gl/ResidentSprites.h"
#include "render/gl/TextureUnits.h"

namespace standee {

/// For a graphics card. Sprites stay on the GPU and face the camera in the vertex shader, so a frame sends only their
/// order.
class ResidentSpritePainter : public SpritePainter {
public:
    /// Whether the driver's buffer textures can hold the largest scene. Those of every desktop graphics card can.
    static bool isSupported();
    static Result<std::unique_ptr<SpritePainter>> create();
    ResidentSpritePainter();

    void draw(const Painting& painting, std::span<const Draw> draws, bool isDepthTested) override;
    void forget(std::span<const uint64_t> pictures) override;

private:
    struct OwnTexture {
        GLuint texture = 0, sampler = 0;
        bool operator==(const OwnTexture&) const = default;
    };
    /// A picture in its place on the GPU.
    struct Look {
        /// Its row in m_lookTable, with the source of its texels if that is the atlas.
        uint32_t code = 0;
        /// Its texture is 0 for a picture in the atlas.
        OwnTexture own;
    };
    /// What a style shows, while all of its sprites show the same.
    struct Shown {
        /// The value of m_callCount for which `code` holds. The code is not kept for what depends on more than the
        /// style.
        uint32_t call = 0;
        uint32_t code = 0;
    };
    struct Resident {
        ResidentSprites sprites;
        /// By style.
        std::vector<Shown> shown;
    };
    struct Program;
    /// The picture's serial and pivot, how it is sampled, and whether it keeps its coverage.
    using LookKey = std::tuple<uint64_t, double, double, Sampling, bool>;

    const Program& programFor(LightDetail detail);
    static void setView(const Program& program, const Painting& painting, Pass pass);
    /// Writes the order of as many draws as one call can take, and returns their number.
    size_t fillOrder(const Painting& painting, Resident& resident, std::span<const Draw> draws);
    /// Sends the look of every style, so that the draws can go to the GPU as they are. False when that cannot be done,
    /// or would not pay for this many draws.
    bool sendStyleLooks(const Painting& painting, const SpriteStyles& styles, size_t drawCount);
    /// For a style's sprite in `slot`. Returns noCode when the call has no room for another texture.
    uint32_t codeFor(const Painting& painting, const SpriteStyles::Source& source, Slot slot);
    const Look& lookOf(const Picture& picture, const SpriteStyles::Source& source, Textures& textures);
    /// `order` has eight bytes for each quad.
    void drawOrder(const Painting& painting, std::span<const std::byte> order);

    std::map<LightDetail, std::shared_ptr<const Program>> m_programs;
    PerStage<Resident> m_residents;
    std::map<LookKey, Look> m_looks;
    /// By the low bits of the serial.
    std::array<std::pair<LookKey, const Look*>, 64> m_recentLooks{};
    uint64_t m_looksEvictionCount = 0;
    uint32_t m_callCount = 0;
    std::vector<OwnTexture> m_ownTextures;
    std::vector<glm::uvec2> m_order;
    std::vector<uint32_t> m_styleLooks;
    TableTexture m_orderTable{GL_RG32UI}, m_styleLookTable{GL_R32UI}, m_lookTable{GL_RGBA32F};
    GlObject m_vertexArray{GlKind::VertexArray}, m_indexBuffer{GlKind::Buffer};
};

} // namespace standee
