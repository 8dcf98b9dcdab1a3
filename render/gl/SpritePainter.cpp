#include "render/gl/SpritePainter.h"

#include "render/plan/DepthBias.h"
#include "render/plan/Facing.h"

namespace standee {
namespace {

/// As many as 16-bit indices reach.
constexpr size_t quadsInBatch = 16'384;

constexpr const char* vertexShader = R"(
layout(location = 0) in vec4 clip;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 rect;
layout(location = 3) in vec4 tint;
layout(location = 4) in float cutoff;
layout(location = 5) in vec4 style;
out vec2 vTexel;
flat out vec4 vRect, vTint, vStyle;
void main() {
    gl_Position = clip;
    // A pixel centre that lies exactly between two texels takes the same one on every driver.
    vTexel = texel + style.y / 1024.0;
    vRect = rect;
    vTint = vec4(tint.rgb * tint.a, tint.a);
    vStyle = vec4(style.xyz, cutoff);
}
)";

constexpr const char* fragmentShader = R"(
uniform sampler2DArray pictures;
in vec2 vTexel;
flat in vec4 vRect, vTint, vStyle;
out vec4 color;
void main() {
#ifdef ATLAS_SIDE
    vec2 texel = mix(vTexel, floor(vTexel) + 0.5, vStyle.y);
    vec2 uv = (vRect.xy + clamp(texel, vec2(0.5), vRect.zw - 0.5)) / ATLAS_SIDE;
#else
    vec2 uv = vTexel / vRect.zw;
#endif
    color = texture(pictures, vec3(uv, vStyle.x)) * vTint;
    if (color.a < vStyle.w)
        discard;
    color = vStyle.w < 0.0 ? vec4(color.rgb, color.a * vStyle.z) : vec4(color.rgb / max(color.a, 1e-6), 1.0);
}
)";

Sampling samplingOf(const Look& look) {
    const auto wrap = [](double repeat) { return repeat > 1 ? Wrap::Repeat : Wrap::Clamp; };
    return {look.sheet->filter(), look.sheet->mipmaps(), {wrap(look.sprite->repeat.x), wrap(look.sprite->repeat.y)}};
}

} // namespace

Result<SpritePainter> SpritePainter::create() {
    const std::string define = "#define ATLAS_SIDE " + std::to_string(Textures::atlasSide) + ".0\n";
    auto atlas = linkProgram(vertexShader, fragmentShader, define.c_str());
    auto ownLayer = linkProgram(vertexShader, fragmentShader);
    if (!atlas || !ownLayer)
        return (atlas ? ownLayer : atlas).error();
    return SpritePainter(std::move(*atlas), std::move(*ownLayer));
}

SpritePainter::SpritePainter(GlObject atlasProgram, GlObject ownLayerProgram)
    : m_atlasProgram(std::move(atlasProgram)), m_ownLayerProgram(std::move(ownLayerProgram)) {
    std::vector<uint16_t> indices;
    for (size_t quad = 0; quad < quadsInBatch; ++quad)
        for (const size_t corner : {0, 1, 2, 0, 2, 3})
            indices.push_back(static_cast<uint16_t>(quad * 4 + corner));
    glBindVertexArray(m_vertexArray);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, m_indexBuffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::ssize(indices) * 2, indices.data(), GL_STATIC_DRAW);
    glBindBuffer(GL_ARRAY_BUFFER, m_vertexBuffer);
    setAttributes(0, sizeof(Vertex),
                  {{4, GL_FLOAT, offsetof(Vertex, clip)},
                   {2, GL_FLOAT, offsetof(Vertex, texel)},
                   {4, GL_UNSIGNED_SHORT, offsetof(Vertex, rect)},
                   {4, GL_UNSIGNED_BYTE, offsetof(Vertex, tint), true},
                   {1, GL_FLOAT, offsetof(Vertex, cutoff)},
                   {4, GL_UNSIGNED_BYTE, offsetof(Vertex, style)}});
    glBindVertexArray(0);
}

size_t SpritePainter::draw(const Stage& stage, const Plan& plan, std::span<const Draw> draws, Textures& textures) {
    const View& view = plan.view;
    const glm::dmat4 projection = view.projectionMatrix();
    const DepthBias bias(view);
    const auto clipDepth = [&projection](double depth) { return projection[3][2] - projection[2][2] * depth; };
    size_t calls = 0;
    Binding open;
    for (const Draw draw : draws) {
        const Item& item = stage[draw.slot];
        const Sprite& sprite = *item.look.sprite;
        const Quad quad = quadOf(stage, item, view, plan.time);
        const Sampling sampling = samplingOf(item.look);
        const TexturePlace& place = textures.place(*quad.picture, sampling.wrap != Sampling{}.wrap, sampling.mipmaps);
        const Binding binding{place.texture, place.inAtlas, place.inAtlas ? Sampling{} : sampling};
        if (!m_vertices.empty() && (binding != open || m_vertices.size() == quadsInBatch * 4)) {
            flush(open, textures);
            ++calls;
        }
        open = binding;

        const auto upright = sprite.uprightDepth && sprite.isBillboard()
                                 ? uprightDepthNormal(item.origin, stage.poseOf(item).turn, view)
                                 : std::nullopt;
        const Vec2 size(quad.picture->size());
        Vertex vertex{.rect = glm::u16vec4(glm::ivec4(place.corner, quad.picture->size())),
                      .tint = sprite.tint,
                      .cutoff = sprite.blend == Blend::Cutout ? static_cast<float>(sprite.alphaCutoff) : -1,
                      .style = {place.layer, sampling.filter == Filter::Nearest, sprite.blend != Blend::Add, 0}};
        for (const Vec2& uv : {Vec2(0, 0), Vec2(quad.fill, 0), Vec2(quad.fill, 1), Vec2(0, 1)}) {
            const Vec3 point = quad.at(uv), seen = view.toView(point);
            const double w = view.spreadAt(seen.z);
            double z = clipDepth(seen.z);
            if (upright && seen.z > view.camera.nearPlane) {
                const double depth = uprightDepthOf(point, item.origin, *upright, view);
                z = std::max(clipDepth(depth) / view.spreadAt(depth), -1.) * w;
            }
            vertex.clip = Vec4(Vec2(seen) / view.halfSize, draw.pass == Pass::Sorted ? bias.apply(z, w) : z, w);
            vertex.texel = Vec2(uv.x * sprite.repeat.x, 1 - uv.y * sprite.repeat.y) * size;
            m_vertices.push_back(vertex);
        }
    }
    flush(open, textures);
    return calls + 1;
}

void SpritePainter::flush(const Binding& binding, Textures& textures) {
    glUseProgram(binding.inAtlas ? m_atlasProgram : m_ownLayerProgram);
    glBindTexture(GL_TEXTURE_2D_ARRAY, binding.texture);
    glBindSampler(0, textures.sampler(binding.sampling));
    glBindVertexArray(m_vertexArray);
    glBindBuffer(GL_ARRAY_BUFFER, m_vertexBuffer);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(m_vertices.size() * sizeof(Vertex)), m_vertices.data(),
                 GL_STREAM_DRAW);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(m_vertices.size() / 4 * 6), GL_UNSIGNED_SHORT, nullptr);
    m_vertices.clear();
}

} // namespace standee
