#include "render/gl/TrimmedSpritePainter.h"

#include "render/plan/DepthBias.h"
#include "render/plan/Facing.h"

#include <set>

namespace standee {
namespace {

/// As many as 16-bit indices reach.
constexpr size_t quadsInBatch = 16'384;

/// The sampler's own mip levels are quicker than those in the atlas, which also round a little differently. So they are
/// given up only when they cost many draw calls, and sooner when the pictures have many sizes.
bool areTooManyBatches(size_t batches, size_t mipmappedTextures) {
    return batches > (mipmappedTextures < 3 ? 512 : 48);
}

constexpr const char* trimmedVertexShader = R"(
layout(location = 0) in vec4 clip;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 rect;
layout(location = 3) in vec4 tint;
layout(location = 4) in float cutoff;
layout(location = 5) in vec4 style;
out vec4 vPlace;
flat out vec4 vTint, vRect;
flat out float vCutoff, vSource;
#ifdef LIT
layout(location = 6) in vec4 litPoint;
layout(location = 7) in vec4 front;
layout(location = 8) in vec4 glow;
out vec4 vLitPoint;
flat out vec4 vFront, vGlow;
#endif
void main() {
    gl_Position = clip;
    // A pixel centre that lies exactly between two texels takes the same one on every driver.
    vPlace = vec4(texel + style.y / 1024.0, style.xy);
#ifdef OWN_LAYER
    vPlace.xy /= rect.zw;
#endif
    vTint = vec4(tint.rgb * tint.a, tint.a * style.z);
    vRect = rect;
    vCutoff = cutoff;
    vSource = style.w;
#ifdef LIT
    vLitPoint = litPoint;
    vFront = front;
    vGlow = glow;
#endif
}
)";

double subpixelStep() {
    GLint bits = 0;
    glGetIntegerv(GL_SUBPIXEL_BITS, &bits);
    return std::ldexp(1., -std::min(bits, 8));
}

SpriteFeatures featuresOf(const Sprite& sprite, const View& view) {
    if (sprite.blend == Blend::Cutout || view.isSun)
        return SpriteFeatures::Cutouts;
    return sprite.blend == Blend::Add || sprite.tint != Color{} ? SpriteFeatures::Tints : SpriteFeatures::None;
}

float cutoffOf(const Sprite& sprite, const View& view) {
    return sprite.blend == Blend::Cutout || view.isSun ? static_cast<float>(shadowCutoffOf(sprite)) : -1;
}

template <class Vertex>
void streamVertices(GLuint buffer, const std::vector<Vertex>& vertices) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size() * sizeof(Vertex)), vertices.data(),
                 GL_STREAM_DRAW);
}

} // namespace

/// Takes the corners of one pass's sprites to clip space.
struct TrimmedSpritePainter::Projection {
    const View& view;
    bool isBiased;
    glm::dmat4 matrix = view.projectionMatrix();
    DepthBias bias{view};

    double clipDepth(double depth) const { return matrix[3][2] - matrix[2][2] * depth; }

    glm::vec4 toClip(const Vec3& point, const Vec3& origin, const std::optional<Vec3>& upright) const {
        const Vec3 seen = view.toView(point);
        const double w = view.clipWAt(seen.z);
        double z = clipDepth(seen.z);
        if (upright && seen.z > view.camera.nearPlane) {
            const double depth = uprightDepthOf(point, origin, *upright, view);
            z = std::max(clipDepth(depth) / view.clipWAt(depth), -1.) * w;
        }
        return Vec4(Vec2(seen) / view.halfSize, isBiased ? bias.apply(z, w) : z, w);
    }
};

Result<std::unique_ptr<SpritePainter>> TrimmedSpritePainter::create() {
    auto painter = std::make_unique<TrimmedSpritePainter>();
    // The other variants are linked on first use.
    if (const Result<GlObject>& program = painter->programFor({.features = SpriteFeatures::Cutouts}); !program)
        return program.error();
    return std::unique_ptr<SpritePainter>(std::move(painter));
}

const Result<GlObject>& TrimmedSpritePainter::programFor(SpriteShader shader) {
    if (const auto found = m_programs.find(shader); found != m_programs.end())
        return found->second;
    return m_programs.try_emplace(shader, linkSpriteProgram(trimmedVertexShader, shader)).first->second;
}

TrimmedSpritePainter::TrimmedSpritePainter() : m_trimmer(subpixelStep()) {
    for (const GLuint vertexArray : {GLuint{m_vertexArray}, GLuint{m_litVertexArray}}) {
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, m_indexBuffer);
        glBindBuffer(GL_ARRAY_BUFFER, m_vertexBuffer);
        setAttributes(0, sizeof(Vertex),
                      {{4, GL_FLOAT, offsetof(Vertex, clip)},
                       {2, GL_FLOAT, offsetof(Vertex, texel)},
                       {4, GL_UNSIGNED_SHORT, offsetof(Vertex, rect)},
                       {4, GL_UNSIGNED_BYTE, offsetof(Vertex, tint), true},
                       {1, GL_FLOAT, offsetof(Vertex, cutoff)},
                       {4, GL_UNSIGNED_BYTE, offsetof(Vertex, style)}});
    }
    glBindBuffer(GL_ARRAY_BUFFER, m_lightBuffer);
    setAttributes(6, sizeof(LightVertex),
                  {{4, GL_FLOAT, offsetof(LightVertex, litPoint)},
                   {4, GL_FLOAT, offsetof(LightVertex, front)},
                   {4, GL_FLOAT, offsetof(LightVertex, glow)}});
    fillQuadIndices<uint16_t>(quadsInBatch);
    glBindVertexArray(0);
}

void TrimmedSpritePainter::forget(std::span<const uint64_t> pictures) {
    for (const uint64_t serial : pictures)
        m_trimmer.forgetPicture(serial);
}

void TrimmedSpritePainter::draw(const Painting& painting, std::span<const Draw> draws, bool isDepthTested) {
    const Projection projection{painting.plan.view, draws.front().pass == Pass::Sorted};
    std::span<const TrimmedSprite> pieces = m_trimmer.trim(painting.stage, painting.plan, draws, isDepthTested);
    painting.stats.spritesSent += pieces.size();
    bool packsLevels = false;
    while (!pieces.empty()) {
        const auto portion = pieces.last((pieces.size() - 1) % quadsInBatch + 1);
        if (!fillBatches(painting, portion, projection, packsLevels)) {
            packsLevels = true;
            continue;
        }
        drawBatches(painting);
        pieces = pieces.first(pieces.size() - portion.size());
        // Lets the driver work while the next batches are built. It would otherwise buffer them all.
        if (!pieces.empty())
            glFlush();
    }
}

bool TrimmedSpritePainter::fillBatches(const Painting& painting, std::span<const TrimmedSprite> pieces,
                                       const Projection& projection, bool packsLevels) {
    const Stage& stage = painting.stage;
    const View& view = painting.plan.view;
    for (Batch& batch : m_batches) {
        batch.shader = {};
        batch.vertices.clear();
        batch.lightVertices.clear();
    }
    m_order.reset({view.viewport.z, view.viewport.w});
    std::set<GLuint> mipmappedTextures;
    Sampling lastSampling;
    GLuint sampler = painting.textures.sampler(lastSampling);
    for (size_t index = pieces.size(); index-- > 0;) {
        stage.prefetch(pieces[index - std::min<size_t>(index, Stage::prefetchDistance)].slot);
        const Item& item = stage[pieces[index].slot];
        const Sprite& sprite = *item.drawable.sprite;
        const Quad quad = quadOf(stage, item, view, painting.plan.time);
        const Sampling sampling = samplingOf(item.drawable);
        const TexturePlace& place = painting.textures.place(*quad.picture, storageOf(item.drawable, packsLevels));
        if (const Sampling bound = place.inAtlas ? Sampling{} : sampling; std::exchange(lastSampling, bound) != bound)
            sampler = painting.textures.sampler(bound);

        const Vertex shared{.rect = glm::u16vec4(glm::ivec4(place.corner, quad.picture->size())),
                            .tint = sprite.tint,
                            .cutoff = cutoffOf(sprite, view),
                            .style = {static_cast<uint8_t>(place.layer), sampling.filter == Filter::Nearest,
                                      sprite.blend != Blend::Add, place.hasLevelsBeside}};
        const Vec4 part = pieces[index].uv;
        const std::array uvs{Vec2(part.x, part.y), Vec2(part.z, part.y), Vec2(part.z, part.w), Vec2(part.x, part.w)};
        const auto upright = depthNormalOf(stage, item, view);
        std::array<glm::vec4, 4> corners{};
        for (size_t corner = 0; corner < 4; ++corner)
            corners[corner] = projection.toClip(quad.at(uvs[corner]), item.origin, upright);

        const size_t number = m_order.place(uint64_t{place.texture} << 32 | sampler, corners);
        if (sampling.mipmaps && !packsLevels && (number >= m_batches.size() || m_batches[number].vertices.empty())) {
            mipmappedTextures.insert(place.texture);
            if (areTooManyBatches(number + 1, mipmappedTextures.size()))
                return false;
        }
        Batch& batch = number < m_batches.size() ? m_batches[number] : m_batches.emplace_back();
        batch.texture = place.texture;
        batch.sampler = sampler;
        batch.shader.source = std::max(batch.shader.source, !place.inAtlas          ? TexelSource::OwnLayer
                                                            : place.hasLevelsBeside ? TexelSource::AtlasWithLevels
                                                                                    : TexelSource::Atlas);
        batch.shader.features = std::max(batch.shader.features, featuresOf(sprite, view));
        if (!view.isSun && isLit(stage, pieces[index].slot, painting.lighting.litLayers))
            addLight(painting, item, quad, uvs, batch);
        const Vec2 size(quad.picture->size());
        for (size_t corner = 0; corner < 4; ++corner) {
            // Copying a vertex whose fields have just been written would stall the processor.
            Vertex& vertex = batch.vertices.emplace_back(shared);
            vertex.clip = corners[corner];
            vertex.texel = Vec2(uvs[corner].x * sprite.repeat.x, 1 - uvs[corner].y * sprite.repeat.y) * size;
        }
    }
    return true;
}

void TrimmedSpritePainter::addLight(const Painting& painting, const Item& item, const Quad& quad,
                                    std::span<const Vec2> uvs, Batch& batch) {
    const View& view = painting.plan.view;
    const Sprite& sprite = *item.drawable.sprite;
    const glm::vec4 front(frontOf(painting.stage.poseOf(item)), static_cast<int>(lightingKindOf(item.drawable)));
    const glm::vec4 glow(glm::vec3(sprite.glowColor.unit()), sprite.glow);
    batch.shader.light = painting.light.detail();
    batch.lightVertices.resize(batch.vertices.size());
    for (const Vec2& uv : uvs) {
        const Vec3 point = litPointOf(painting.stage, item, quad, uv).position;
        batch.lightVertices.push_back({{point - view.eye, view.depthOf(quad.at(uv))}, front, glow});
    }
}

void TrimmedSpritePainter::drawBatches(const Painting& painting) {
    for (Batch& batch : m_batches) {
        if (batch.vertices.empty())
            break;
        const Result<GlObject>& program = programFor(batch.shader);
        glUseProgram(program ? static_cast<GLuint>(*program) : 0);
        glBindTexture(GL_TEXTURE_2D_ARRAY, batch.texture);
        glBindSampler(0, batch.sampler);
        glBindVertexArray(batch.lightVertices.empty() ? m_vertexArray : m_litVertexArray);
        streamVertices(m_vertexBuffer, batch.vertices);
        if (!batch.lightVertices.empty()) {
            batch.lightVertices.resize(batch.vertices.size());
            streamVertices(m_lightBuffer, batch.lightVertices);
            painting.light.bind();
        }
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(batch.vertices.size() / 4 * 6), GL_UNSIGNED_SHORT, nullptr);
        ++painting.stats.drawCalls;
    }
}

} // namespace standee
