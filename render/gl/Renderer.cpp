#include "render/gl/Renderer.h"

#include "render/gl/GridPainter.h"
#include "render/gl/ModelPainter.h"
#include "render/gl/ResidentAssets.h"
#include "render/gl/SpritePainter.h"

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

} // namespace

struct Renderer::Parts {
    SpritePainter sprites;
    ModelPainter models;
    GridPainter grid;
    Textures textures;
    ResidentAssets residents;
    /// Whether the depth buffer may hold anything. Until it does, every test would pass.
    bool hasDepth = false;

    void evictStale(const AssetLibrary& assets) {
        const std::vector<uint64_t> stale = residents.takeStalePictures(assets);
        for (const uint64_t serial : stale)
            sprites.forgetPicture(serial);
        textures.evict(stale);
        models.evictUnused(textures);
    }

    size_t uploadCount() const { return textures.uploadCount() + models.uploadCount(); }

    size_t draw(const Stage& stage, const Plan& plan, std::span<const Draw> draws) {
        size_t calls = 0;
        while (!draws.empty()) {
            const auto kindOf = [&stage](Draw each) { return std::pair(each.pass, stage[each.slot].drawable.kind()); };
            const auto [pass, kind] = kindOf(draws.front());
            const auto end =
                std::ranges::find_if(draws, [&](Draw each) { return kindOf(each) != kindOf(draws.front()); });
            const std::span run(draws.begin(), end);
            hasDepth = hasDepth || pass == Pass::Solid;
            const bool isDepthTested = hasDepth && pass != Pass::Top;
            setPassState(pass, isDepthTested);
            switch (kind) {
            case DrawKind::None:
                break;
            case DrawKind::Sprite:
                calls += sprites.draw(stage, plan, run, textures, isDepthTested);
                break;
            case DrawKind::Model:
                calls += models.draw(stage, plan, run, textures);
                break;
            }
            draws = draws.subspan(run.size());
        }
        return calls;
    }
};

Result<std::unique_ptr<Renderer>> Renderer::create() {
    if (!epoxy_is_desktop_gl() || epoxy_gl_version() < 33)
        return Text::tr("OpenGL 3.3 is needed, but the graphics driver is %1").arg(driver());
    auto sprites = SpritePainter::create();
    if (!sprites)
        return sprites.error();
    auto models = ModelPainter::create();
    if (!models)
        return models.error();
    auto grid = GridPainter::create();
    if (!grid)
        return grid.error();
    auto parts = std::make_unique<Parts>(Parts{std::move(*sprites), std::move(*models), std::move(*grid)});
    return std::unique_ptr<Renderer>(new Renderer(std::move(parts)));
}

Renderer::Renderer(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

Renderer::~Renderer() = default;

RenderStats Renderer::draw(const Stage& stage, const FramePlan& frame) {
    setCommonState();
    clear({0, 0, frame.size}, Clear::Color, {0, 0, 0});
    RenderStats total;
    for (const Plan& plan : frame.cameras) {
        const RenderStats stats = draw(stage, plan);
        total = {total.drawn + stats.drawn, total.drawCalls + stats.drawCalls, total.uploads + stats.uploads};
    }
    glDisable(GL_SCISSOR_TEST);
    return total;
}

RenderStats Renderer::draw(const Stage& stage, const Plan& plan, const std::optional<Grid>& grid) {
    const View& view = plan.view;
    if (view.isEmpty())
        return {};
    m_parts->evictStale(stage.assets());
    const size_t uploadsBefore = m_parts->uploadCount();
    setCommonState();
    const glm::ivec4 area = glm::round(Vec4(view.viewport) * view.pixelRatio);
    glViewport(area.x, area.y, area.z, area.w);
    clear(area, view.camera.clear, view.camera.background);
    m_parts->hasDepth = view.camera.clear == Clear::None;

    const std::span draws(plan.draws);
    const size_t belowGrid = grid ? std::min(grid->afterDraws, draws.size()) : 0;
    size_t calls = m_parts->draw(stage, plan, draws.first(belowGrid));
    if (grid) {
        setPassState(Pass::Sorted, m_parts->hasDepth);
        m_parts->grid.draw(*grid, view);
    }
    calls += m_parts->draw(stage, plan, draws.subspan(belowGrid));
    glBindVertexArray(0);
    glBindSampler(0, 0);
    glDisable(GL_SCISSOR_TEST);
    return {draws.size(), calls, m_parts->uploadCount() - uploadsBefore};
}

std::string Renderer::driver() {
    const auto text = [](GLenum name) {
        const auto* found = reinterpret_cast<const char*>(glGetString(name));
        return std::string(found ? found : "?");
    };
    return text(GL_RENDERER) + ", OpenGL " + text(GL_VERSION);
}

} // namespace standee
