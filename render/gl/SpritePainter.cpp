#include "render/gl/SpritePainter.h"

#include "render/plan/DepthBias.h"
#include "render/plan/Facing.h"

namespace standee {
namespace {

/// As many as 16-bit indices reach.
constexpr size_t quadsInBatch = 16'384;

// A software rasteriser pays for each varying and for a discard, so each kind of batch has only those that it needs.
constexpr const char* spriteVertexShader = R"(
layout(location = 0) in vec4 clip;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 rect;
layout(location = 3) in vec4 tint;
layout(location = 4) in float cutoff;
layout(location = 5) in vec4 style;
out vec4 vPlace;
flat out vec4 vTint, vRect;
flat out float vCutoff;
void main() {
    gl_Position = clip;
    // A pixel centre that lies exactly between two texels takes the same one on every driver.
    vPlace = vec4(texel + style.y / 1024.0, style.xy);
#ifndef ATLAS_SIDE
    vPlace.xy /= rect.zw;
#endif
    vTint = vec4(tint.rgb * tint.a, tint.a * style.z);
    vRect = rect;
    vCutoff = cutoff;
}
)";

constexpr const char* spriteFragmentShader = R"(
uniform sampler2DArray pictures;
in vec4 vPlace;
flat in vec4 vTint, vRect;
flat in float vCutoff;
out vec4 color;
void main() {
#ifdef ATLAS_SIDE
    vec2 texel = vPlace.w > 0.5 ? floor(vPlace.xy) + 0.5 : vPlace.xy;
    color = texture(pictures, vec3((vRect.xy + clamp(texel, vec2(0.5), vRect.zw - 0.5)) / ATLAS_SIDE, vPlace.z));
#else
    color = texture(pictures, vPlace.xyz);
#endif
#ifdef TINTS
    color *= vTint;
#endif
#ifdef CUTOUTS
    if (color.a < vCutoff)
        discard;
    color = vCutoff < 0.0 ? color : vec4(color.rgb / max(color.a, 1e-6), 1.0);
#endif
}
)";

double subpixelStep() {
    GLint bits = 0;
    glGetIntegerv(GL_SUBPIXEL_BITS, &bits);
    return std::ldexp(1., -std::min(bits, 8));
}

Sampling samplingOf(const Drawable& drawable) {
    const auto wrap = [](double repeat) { return repeat > 1 ? Wrap::Repeat : Wrap::Clamp; };
    return {drawable.sheet->filter(),
            drawable.sheet->mipmaps(),
            {wrap(drawable.sprite->repeat.x), wrap(drawable.sprite->repeat.y)}};
}

} // namespace

Result<SpritePainter> SpritePainter::create() {
    SpritePainter painter;
    // The others are linked when they are first needed. This one has every line that they have.
    if (const Result<GlObject>& program = painter.programFor(true, Extras::Cutouts); !program)
        return program.error();
    return painter;
}

const Result<GlObject>& SpritePainter::programFor(bool inAtlas, Extras extras) {
    if (const auto found = m_programs.find({inAtlas, extras}); found != m_programs.end())
        return found->second;
    const std::string defines = (inAtlas ? "#define ATLAS_SIDE " + std::to_string(Textures::atlasSide) + ".0\n" : "") +
                                (extras >= Extras::Tints ? "#define TINTS\n" : "") +
                                (extras >= Extras::Cutouts ? "#define CUTOUTS\n" : "");
    return m_programs
        .try_emplace({inAtlas, extras}, linkProgram(spriteVertexShader, spriteFragmentShader, defines.c_str()))
        .first->second;
}

SpritePainter::SpritePainter() : m_trimmer(subpixelStep()) {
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

size_t SpritePainter::draw(const Stage& stage, const Plan& plan, std::span<const Draw> draws, Textures& textures,
                           bool isDepthTested) {
    const View& view = plan.view;
    const glm::dmat4 projection = view.projectionMatrix();
    const DepthBias bias(view);
    const auto clipDepth = [&projection](double depth) { return projection[3][2] - projection[2][2] * depth; };
    size_t calls = 0;
    m_order.reset({view.viewport.z, view.viewport.w});
    std::optional<Sampling> lastSampling;
    GLuint sampler = 0;
    const bool isBiased = draws.front().pass == Pass::Sorted;
    const std::vector<TrimmedSprite>& pieces = m_trimmer.trim(stage, plan, draws, isDepthTested);
    for (size_t index = pieces.size(); index-- > 0;) {
        stage.prefetch(pieces[index - std::min<size_t>(index, Stage::prefetchDistance)].slot);
        const Item& item = stage[pieces[index].slot];
        const Sprite& sprite = *item.drawable.sprite;
        const Quad quad = quadOf(stage, item, view, plan.time);
        const Sampling sampling = samplingOf(item.drawable);
        const TexturePlace& place = textures.place(*quad.picture, sampling.wrap != Sampling{}.wrap, sampling.mipmaps);
        if (const Sampling bound = place.inAtlas ? Sampling{} : sampling; std::exchange(lastSampling, bound) != bound)
            sampler = textures.sampler(bound);

        const auto upright = sprite.uprightDepth && sprite.isBillboard()
                                 ? uprightDepthNormal(item.origin, stage.poseOf(item).rotation, view)
                                 : std::nullopt;
        const Vec2 size(quad.picture->size());
        const Vertex shared{.rect = glm::u16vec4(glm::ivec4(place.corner, quad.picture->size())),
                            .tint = sprite.tint,
                            .cutoff = sprite.blend == Blend::Cutout ? static_cast<float>(sprite.alphaCutoff) : -1,
                            .style = {place.layer, sampling.filter == Filter::Nearest, sprite.blend != Blend::Add, 0}};
        const Vec4 part = pieces[index].uv;
        const std::array uvs{Vec2(part.x, part.y), Vec2(part.z, part.y), Vec2(part.z, part.w), Vec2(part.x, part.w)};
        std::array<glm::vec4, 4> corners{};
        for (size_t corner = 0; corner < 4; ++corner) {
            const Vec3 point = quad.at(uvs[corner]), seen = view.toView(point);
            const double w = view.clipWAt(seen.z);
            double z = clipDepth(seen.z);
            if (upright && seen.z > view.camera.nearPlane) {
                const double depth = uprightDepthOf(point, item.origin, *upright, view);
                z = std::max(clipDepth(depth) / view.clipWAt(depth), -1.) * w;
            }
            corners[corner] = Vec4(Vec2(seen) / view.halfSize, isBiased ? bias.apply(z, w) : z, w);
        }

        const size_t number = m_order.place(uint64_t{place.texture} << 32 | sampler, corners);
        Batch& batch = number < m_batches.size() ? m_batches[number] : m_batches.emplace_back();
        batch.texture = place.texture;
        batch.sampler = sampler;
        batch.inAtlas = place.inAtlas;
        batch.extras = std::max(batch.extras, sprite.blend == Blend::Cutout                          ? Extras::Cutouts
                                              : sprite.blend == Blend::Add || sprite.tint != Color{} ? Extras::Tints
                                                                                                     : Extras::None);
        for (size_t corner = 0; corner < 4; ++corner) {
            // Copying a vertex whose fields have just been written would stall the processor.
            Vertex& vertex = batch.vertices.emplace_back(shared);
            vertex.clip = corners[corner];
            vertex.texel = Vec2(uvs[corner].x * sprite.repeat.x, 1 - uvs[corner].y * sprite.repeat.y) * size;
        }
        if (index % quadsInBatch != 0)
            continue;
        calls += flush(view);
        // The driver starts on these while the next are made. A software one would keep every triangle until the end.
        if (index != 0)
            glFlush();
    }
    return calls;
}

size_t SpritePainter::flush(const View& view) {
    glBindVertexArray(m_vertexArray);
    glBindBuffer(GL_ARRAY_BUFFER, m_vertexBuffer);
    size_t calls = 0;
    for (; calls < m_batches.size() && !m_batches[calls].vertices.empty(); ++calls) {
        Batch& batch = m_batches[calls];
        const Result<GlObject>& program = programFor(batch.inAtlas, std::exchange(batch.extras, Extras::None));
        glUseProgram(program ? static_cast<GLuint>(*program) : 0);
        glBindTexture(GL_TEXTURE_2D_ARRAY, batch.texture);
        glBindSampler(0, batch.sampler);
        glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(batch.vertices.size() * sizeof(Vertex)),
                     batch.vertices.data(), GL_STREAM_DRAW);
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(batch.vertices.size() / 4 * 6), GL_UNSIGNED_SHORT, nullptr);
        batch.vertices.clear();
    }
    m_order.reset({view.viewport.z, view.viewport.w});
    return calls;
}

} // namespace standee
