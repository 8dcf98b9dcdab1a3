#include "render/gl/Renderer.h"

#include "render/gl/DriverKind.h"
#include "render/gl/GridPainter.h"
#include "render/gl/ModelOrder.h"
#include "render/gl/ModelPainter.h"
#include "render/gl/ModelSlots.h"
#include "render/gl/ResidentAssets.h"
#include "render/gl/ResidentSpritePainter.h"
#include "render/gl/ShadowMaps.h"
#include "render/gl/TrimmedSpritePainter.h"

#include <algorithm>

namespace standee {
namespace {

void setCommonState() {
    for (const GLenum off : {GL_CULL_FACE, GL_STENCIL_TEST, GL_DITHER, GL_MULTISAMPLE, GL_FRAMEBUFFER_SRGB,
                             GL_POLYGON_OFFSET_FILL, GL_DEPTH_CLAMP, GL_RASTERIZER_DISCARD, GL_PRIMITIVE_RESTART})
        glDisable(off);
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    // The frame stays opaque, whatever is drawn into it.
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthFunc(GL_LEQUAL);
    glDepthRange(0, 1);
    glActiveTexture(GL_TEXTURE0);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    for (const GLenum none : {GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS})
        glPixelStorei(none, 0);
}

void clear(glm::ivec4 area, Clear what, Color background) {
    glEnable(GL_SCISSOR_TEST);
    glScissor(area.x, area.y, area.z, area.w);
    if (what == Clear::None)
        return;
    const glm::vec4 color = background.unit();
    glDepthMask(GL_TRUE);
    glClearDepth(1);
    glClearColor(color.r, color.g, color.b, 1);
    glClear(GL_DEPTH_BUFFER_BIT | (what == Clear::Color ? GL_COLOR_BUFFER_BIT : 0));
}

void setPassState(Pass pass, bool isDepthTested) {
    (isDepthTested ? glEnable : glDisable)(GL_DEPTH_TEST);
    glDepthMask(pass == Pass::Solid ? GL_TRUE : GL_FALSE);
}

/// A sprite and a model's face can then lie in one plane at exactly one depth, where their order decides the picture.
bool looksAlongAnAxis(const View& view) {
    return std::max({std::abs(view.back.x), std::abs(view.back.y), std::abs(view.back.z)}) > 1 - 1e-12;
}

Result<std::unique_ptr<SpritePainter>> spritePainterFor(SpritePath wanted) {
    const Result<SpritePath> path = chooseSpritePath(wanted);
    if (!path)
        return path.error();
    return *path == SpritePath::Gpu && ResidentSpritePainter::isSupported() ? ResidentSpritePainter::create()
                                                                            : TrimmedSpritePainter::create();
}

} // namespace

struct Renderer::Parts {
    Parts(std::unique_ptr<SpritePainter> spritePainter, ModelPainter modelPainter, GridPainter gridPainter)
        : sprites(std::move(spritePainter)), models(std::move(modelPainter)), grid(std::move(gridPainter)) {}

    std::unique_ptr<SpritePainter> sprites;
    ModelPainter models;
    GridPainter grid;
    Textures textures;
    ResidentAssets residents;
    LightBlock light;
    ShadowMaps shadows;
    PerStage<ModelSlots> modelSlots;
    /// Whether the depth buffer may hold anything. Until it does, every test would pass.
    bool hasDepth = false;
    /// Kept so that their memory is used again.
    std::vector<Draw> spriteDraws, modelDraws;

    void evictStale(const AssetLibrary& assets) {
        const std::vector<uint64_t> stale = residents.takeStalePictures(assets);
        sprites->forget(stale);
        textures.evict(stale);
        models.evictUnused(textures);
        shadows.dropExpired();
        modelSlots.dropExpired();
    }

    size_t uploadCount() const { return textures.uploadCount() + models.uploadCount(); }

    void prepareLight(const Painting& painting) {
        const Plan& plan = painting.plan;
        const Lighting& lighting = painting.lighting;
        const auto isLitDraw = [&](Draw draw) { return isLit(painting.stage, draw.slot, lighting.litLayers); };
        std::vector<DrawnMap> maps;
        if (lighting.shadows && std::ranges::any_of(plan.draws, isLitDraw))
            maps = shadows.update(
                painting.stage, plan, lighting, [&](const Plan& sun, const SpatialIndex::Casters& casters) {
                    drawCasters({painting.stage, sun, lighting, light, textures, painting.stats}, casters);
                });
        light.begin(lighting, plan.view, std::move(maps));
    }

    void drawCasters(const Painting& painting, const SpatialIndex::Casters& casters) {
        if (!casters.sprites.empty())
            sprites->draw(painting, casters.sprites, true);
        if (!casters.models.empty())
            models.draw(painting, casters.models);
        painting.stats.shadowsDrawn += casters.sprites.size() + casters.models.size();
    }

    /// Draws the solid pass as two runs, each with the nearest first, so that hidden pixels are not shaded. Returns
    /// false where that would not pay, or might change the picture.
    bool drawSolidsByKind(const Painting& painting, const ModelSlots& slots, std::span<const Draw> solids) {
        constexpr size_t fewestWorthArranging = 64;
        if (hasDepth || solids.size() < fewestWorthArranging)
            return false;
        spriteDraws.clear();
        modelDraws.clear();
        for (const Draw draw : solids)
            (slots.contains(draw) ? modelDraws : spriteDraws).push_back(draw);
        if (!spriteDraws.empty() && !modelDraws.empty() && looksAlongAnAxis(painting.plan.view))
            return false;
        hasDepth = true;
        setPassState(Pass::Solid, true);
        if (!spriteDraws.empty()) {
            // In reverse, with the first winning a tie, the picture is the same.
            std::ranges::reverse(spriteDraws);
            glDepthFunc(GL_LESS);
            sprites->draw(painting, spriteDraws, true);
            glDepthFunc(GL_LEQUAL);
        }
        if (!modelDraws.empty()) {
            groupByGeometry(painting.stage, modelDraws);
            models.draw(painting, modelDraws);
        }
        return true;
    }

    void draw(const Painting& painting, std::span<const Draw> draws) {
        ModelSlots& slots = modelSlots[painting.stage];
        slots.follow(painting.stage);
        const std::span solids(draws.begin(),
                               std::ranges::find_if(draws, [](Draw each) { return each.pass != Pass::Solid; }));
        if (drawSolidsByKind(painting, slots, solids))
            draws = draws.subspan(solids.size());
        while (!draws.empty()) {
            const std::span run = slots.firstRun(draws);
            const Pass pass = run.front().pass;
            hasDepth = hasDepth || pass == Pass::Solid;
            const bool isDepthTested = hasDepth && pass != Pass::Top;
            setPassState(pass, isDepthTested);
            if (slots.contains(run.front())) {
                modelDraws.assign(run.begin(), run.end());
                if (pass == Pass::Solid)
                    groupByGeometry(painting.stage, modelDraws);
                models.draw(painting, modelDraws);
            } else {
                sprites->draw(painting, run, isDepthTested);
            }
            draws = draws.subspan(run.size());
        }
    }

    /// `mayWriteDepth` is about the interludes.
    RenderStats drawView(const Stage& stage, const Plan& plan, std::span<const Interlude> interludes,
                         bool mayWriteDepth) {
        const View& view = plan.view;
        if (view.isEmpty())
            return {};
        evictStale(stage.assets());
        const size_t uploadsBefore = uploadCount();
        setCommonState();
        const Lighting lighting = lightingOf(stage, view);
        RenderStats stats{.drawn = plan.draws.size()};
        const Painting painting{stage, plan, lighting, light, textures, stats};
        prepareLight(painting);
        const glm::ivec4 area = glm::round(Vec4(view.viewport) * view.pixelRatio);
        glViewport(area.x, area.y, area.z, area.w);
        clear(area, view.camera.clear, view.camera.background);
        hasDepth = view.camera.clear == Clear::None;

        const std::span draws(plan.draws);
        size_t drawn = 0;
        for (const Interlude& interlude : interludes) {
            draw(painting, draws.subspan(drawn, interlude.afterDraws - drawn));
            drawn = interlude.afterDraws;
            hasDepth = hasDepth || mayWriteDepth;
            setPassState(interlude.pass, hasDepth && interlude.pass != Pass::Top);
            interlude.draw();
        }
        draw(painting, draws.subspan(drawn));
        glBindVertexArray(0);
        glBindSampler(0, 0);
        glDisable(GL_SCISSOR_TEST);
        stats.uploads = uploadCount() - uploadsBefore;
        return stats;
    }
};

Result<std::unique_ptr<Renderer>> Renderer::create(SpritePath path) {
    if (!loadGl())
        return Text::tr("OpenGL 3.3 is needed, but the graphics driver is %1").arg(driver());
    auto sprites = spritePainterFor(path);
    if (!sprites)
        return sprites.error();
    auto models = ModelPainter::create(isSoftwareRasterizer());
    if (!models)
        return models.error();
    auto grid = GridPainter::create();
    if (!grid)
        return grid.error();
    auto parts = std::make_unique<Parts>(std::move(*sprites), std::move(*models), std::move(*grid));
    return std::unique_ptr<Renderer>(new Renderer(std::move(parts)));
}

Renderer::Renderer(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

Renderer::~Renderer() = default;

void Renderer::clearFrame(glm::ivec2 size) {
    setCommonState();
    clear({0, 0, size}, Clear::Color, {0, 0, 0});
}

RenderStats Renderer::draw(const Stage& stage, const FramePlan& frame) {
    clearFrame(frame.size);
    RenderStats total;
    for (const Plan& plan : frame.cameras) {
        const RenderStats stats = draw(stage, plan);
        total = {total.drawn + stats.drawn, total.drawCalls + stats.drawCalls, total.uploads + stats.uploads,
                 total.spritesSent + stats.spritesSent, total.shadowsDrawn + stats.shadowsDrawn};
    }
    glDisable(GL_SCISSOR_TEST);
    return total;
}

RenderStats Renderer::draw(const Stage& stage, const Plan& plan, const std::optional<Grid>& grid) {
    if (!grid)
        return drawWith(stage, plan, {});
    const Interlude lines{std::min(grid->afterDraws, plan.draws.size()), Pass::Sorted,
                          [&, &shown = *grid] { m_parts->grid.draw(shown, plan.view); }};
    return m_parts->drawView(stage, plan, {&lines, 1}, false);
}

RenderStats Renderer::drawWith(const Stage& stage, const Plan& plan, std::span<const Interlude> interludes) {
    return m_parts->drawView(stage, plan, interludes, true);
}

std::string Renderer::driver() {
    loadGl();
    const auto text = [](GLenum name) {
        const auto* found = glGetString ? reinterpret_cast<const char*>(glGetString(name)) : nullptr;
        return std::string(found ? found : "?");
    };
    return text(GL_RENDERER) + ", OpenGL " + text(GL_VERSION);
}

} // namespace standee
