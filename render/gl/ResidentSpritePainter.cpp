#include "render/gl/ResidentSpritePainter.h"

#include "render/gl/ResidentSpriteShader.h"
#include "render/plan/DepthBias.h"

#include <glm/gtc/type_ptr.hpp>

namespace standee {
namespace {

/// The order of this many stays in the processor's cache while it is written and sent.
constexpr size_t quadsInCall = 32'768;
constexpr int sourceShift = 28;
/// The fragment shader's `vSource`.
constexpr uint32_t atlasWithLevelsSource = 1, firstOwnSource = 2;
constexpr uint32_t noCode = ~uint32_t{0};
static_assert(sizeof(Draw) == sizeof(glm::uvec2) && offsetof(Draw, slot) == 0, "the shader reads draws as they are");
static_assert(SplitPosition::cellSide == 256, "the vertex shader has this number");

} // namespace

struct ResidentSpritePainter::Program {
    Result<GlObject> linked;
    GLuint name = linked ? static_cast<GLuint>(*linked) : 0;

    GLint uniform(const char* uniformName) const { return name == 0 ? -1 : glGetUniformLocation(name, uniformName); }
    GLint eyeCell = uniform("eyeCell"), eyeInCell = uniform("eyeInCell"), axes = uniform("axes"),
          lens = uniform("lens"), depthRule = uniform("depthRule"), nearPlane = uniform("nearPlane"),
          isOrthographic = uniform("isOrthographic"), isSun = uniform("isSun"),
          snapsToPixels = uniform("snapsToPixels"), litLayers = uniform("litLayers"),
          looksByStyle = uniform("looksByStyle");
};

bool ResidentSpritePainter::isSupported() {
    // A style, which is the longest row, takes six texels.
    constexpr auto mostTexels = static_cast<GLint>(limits::nodes * 8);
    GLint texels = 0;
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &texels);
    return texels >= mostTexels;
}

Result<std::unique_ptr<SpritePainter>> ResidentSpritePainter::create() {
    auto painter = std::make_unique<ResidentSpritePainter>();
    // This variant has all of the shader's code, so if it links the others will. They are linked on first use.
    if (const Result<GlObject>& program = painter->programFor(LightDetail::Shadows).linked; !program)
        return program.error();
    return std::unique_ptr<SpritePainter>(std::move(painter));
}

ResidentSpritePainter::ResidentSpritePainter() : m_order(quadsInCall) {
    glBindVertexArray(m_vertexArray);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, m_indexBuffer);
    fillQuadIndices<uint32_t>(quadsInCall);
    glBindVertexArray(0);
}

const ResidentSpritePainter::Program& ResidentSpritePainter::programFor(LightDetail detail) {
    std::shared_ptr<const Program>& program = m_programs[detail];
    if (program)
        return *program;
    program = std::make_shared<const Program>(
        Program{linkSpriteProgram(residentVertexShader, {TexelSource::Any, SpriteFeatures::Cutouts, detail})});
    if (program->linked)
        setSamplerUnits(program->name, {{"order", unit::order},
                                        {"sprites", unit::sprites},
                                        {"poses", unit::poses},
                                        {"styles", unit::styles},
                                        {"looks", unit::looks},
                                        {"styleLooks", unit::styleLooks}});
    return *program;
}

void ResidentSpritePainter::forget(std::span<const uint64_t>) {
    m_residents.dropExpired();
}

void ResidentSpritePainter::draw(const Painting& painting, std::span<const Draw> draws, bool) {
    Resident& resident = m_residents[painting.stage];
    painting.stats.spritesSent += resident.sprites.follow(painting.stage);
    resident.shown.resize(resident.sprites.styles().size());
    if (m_looksEvictionCount != painting.textures.evictionCount()) {
        m_looksEvictionCount = painting.textures.evictionCount();
        m_looks.clear();
        m_recentLooks = {};
    }

    const View& view = painting.plan.view;
    const bool isLit = !view.isSun && ((painting.lighting.litLayers & view.camera.cullingMask) != 0 ||
                                       resident.sprites.styles().hasSurfaces());
    if (isLit)
        painting.light.bind();
    const Program& program = programFor(isLit ? painting.light.detail() : LightDetail::None);
    setView(program, painting, draws.front().pass);
    const bool looksByStyle = sendStyleLooks(painting, resident.sprites.styles(), draws.size());
    glUniform1i(program.looksByStyle, looksByStyle ? 1 : 0);
    resident.sprites.bind();
    glBindVertexArray(m_vertexArray);
    while (!draws.empty()) {
        std::span portion = draws.first(std::min(draws.size(), quadsInCall));
        if (!looksByStyle)
            portion = portion.first(fillOrder(painting, resident, portion));
        drawOrder(painting,
                  looksByStyle ? std::as_bytes(portion) : std::as_bytes(std::span(m_order).first(portion.size())));
        draws = draws.subspan(portion.size());
    }
}

bool ResidentSpritePainter::sendStyleLooks(const Painting& painting, const SpriteStyles& styles, size_t drawCount) {
    constexpr size_t drawsForOneStyle = 32;
    if (styles.sharesDirectionalStyles() || styles.size() * drawsForOneStyle > drawCount)
        return false;
    m_ownTextures.clear();
    m_styleLooks.assign(styles.size(), 0);
    for (SpriteStyles::Id id = 0; id < styles.size(); ++id) {
        if (const SpriteStyles::Source* source = styles.sourceOf(id))
            m_styleLooks[id] = codeFor(painting, *source, source->owner);
        if (m_styleLooks[id] == noCode)
            return false;
    }
    m_styleLookTable.stream(std::as_bytes(std::span(m_styleLooks)));
    m_styleLookTable.bind(unit::styleLooks);
    return true;
}

void ResidentSpritePainter::setView(const Program& program, const Painting& painting, Pass pass) {
    const View& view = painting.plan.view;
    const SplitPosition eye(view.eye);
    const glm::dmat4 projection = view.projectionMatrix();
    const Vec2 bias = pass == Pass::Sorted ? Vec2(DepthBias(view).shift(), DepthBias::perW) : Vec2(0);
    // Past a quarter turn, so that rounding cannot put a game's 90 degrees below it.
    const double pitch = view.maxBillboardPitch >= 90 ? 2 : glm::radians(view.maxBillboardPitch);
    glUseProgram(program.name);
    glUniform3uiv(program.eyeCell, 1, glm::value_ptr(eye.cell));
    glUniform3fv(program.eyeInCell, 1, glm::value_ptr(eye.inCell));
    glUniformMatrix3fv(program.axes, 1, GL_FALSE, glm::value_ptr(glm::mat3(Mat3(view.right, view.up, view.back))));
    glUniform4fv(program.lens, 1, glm::value_ptr(glm::vec4(view.halfSize, view.pixelSizeAt(1), pitch)));
    glUniform4fv(program.depthRule, 1, glm::value_ptr(glm::vec4(projection[3][2], projection[2][2], bias)));
    glUniform1f(program.nearPlane, static_cast<float>(view.camera.nearPlane));
    glUniform1i(program.isOrthographic, view.camera.isOrthographic() ? 1 : 0);
    glUniform1i(program.isSun, view.isSun ? 1 : 0);
    glUniform1i(program.snapsToPixels, view.snapsToPixels() ? 1 : 0);
    glUniform1ui(program.litLayers, painting.lighting.litLayers);
}

size_t ResidentSpritePainter::fillOrder(const Painting& painting, Resident& resident, std::span<const Draw> draws) {
    const uint32_t call = ++m_callCount;
    m_ownTextures.clear();
    const std::span styleIds = resident.sprites.styleIds();
    const std::span shownByStyle(resident.shown);
    const std::span order(m_order);
    for (size_t index = 0; index < draws.size(); ++index) {
        const Slot slot = draws[index].slot;
        Shown& shown = shownByStyle[styleIds[slot]];
        uint32_t code = shown.code;
        if (shown.call != call) [[unlikely]] {
            painting.stage.prefetch(draws[std::min(index + Stage::prefetchDistance, draws.size() - 1)].slot);
            const SpriteStyles::Source& source = *resident.sprites.styles().sourceOf(styleIds[slot]);
            code = codeFor(painting, source, slot);
            if (code == noCode)
                return index;
            if (!source.isDirectional())
                shown = {call, code};
        }
        order[index] = {slot, code};
    }
    return draws.size();
}

uint32_t ResidentSpritePainter::codeFor(const Painting& painting, const SpriteStyles::Source& source, Slot slot) {
    const double time = painting.plan.time;
    const Picture& picture =
        source.isDirectional()
            ? pictureOf(painting.stage, painting.stage[slot], painting.plan.view, time)
            : source.sheet->pictures()[source.animation ? source.animation->pictureAt(0, time - source.clipStart)
                                                        : source.picture];
    const Look& look = lookOf(picture, source, painting.textures);
    uint32_t code = look.code;
    if (look.own.texture != 0) {
        const auto place = static_cast<uint32_t>(std::ranges::find(m_ownTextures, look.own) - m_ownTextures.begin());
        if (place == unit::ownTextureCount)
            return noCode;
        if (place == m_ownTextures.size())
            m_ownTextures.push_back(look.own);
        code |= (firstOwnSource + place) << sourceShift;
    }
    return code;
}

const ResidentSpritePainter::Look&
ResidentSpritePainter::lookOf(const Picture& picture, const SpriteStyles::Source& source, Textures& textures) {
    const Sampling& sampling = source.sampling;
    const Vec2 pivot = source.sheet->pivotOf(picture);
    const LookKey key{picture.serial(), pivot.x, pivot.y, sampling, source.storage.keepsCoverage};
    std::pair<LookKey, const Look*>& recent = m_recentLooks.at(picture.serial() % m_recentLooks.size());
    if (recent.second && recent.first == key)
        return *recent.second;
    const auto [found, isNew] = m_looks.try_emplace(key);
    recent = {key, &found->second};
    if (!isNew)
        return found->second;
    const TexturePlace& place = textures.place(picture, source.storage);
    const auto row = static_cast<uint32_t>(m_looks.size() - 1);
    const std::array texels{glm::vec4(place.corner, picture.size()), glm::vec4(pivot, place.layer, 0)};
    m_lookTable.write<glm::vec4>(row * texels.size(), texels);
    found->second = {row | (place.hasLevelsBeside ? atlasWithLevelsSource << sourceShift : 0),
                     place.inAtlas ? OwnTexture{} : OwnTexture{place.texture, textures.sampler(sampling)}};
    return found->second;
}

void ResidentSpritePainter::drawOrder(const Painting& painting, std::span<const std::byte> order) {
    const size_t quads = order.size() / sizeof(Draw);
    m_orderTable.stream(order);
    m_orderTable.bind(unit::order);
    m_lookTable.bind(unit::looks);
    glBindTexture(GL_TEXTURE_2D_ARRAY, painting.textures.atlas());
    glBindSampler(unit::pictures, painting.textures.sampler({}));
    for (int own = unit::firstOwnTexture; const OwnTexture& each : m_ownTextures) {
        bindTextureTo(own, GL_TEXTURE_2D_ARRAY, each.texture);
        glBindSampler(static_cast<GLuint>(own++), each.sampler);
    }
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(quads * 6), GL_UNSIGNED_INT, nullptr);
    ++painting.stats.drawCalls;
}

} // namespace standee
