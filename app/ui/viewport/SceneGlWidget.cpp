#include "app/ui/viewport/SceneGlWidget.h"

#include "app/base/Log.h"
#include "app/base/Tr.h"
#include "app/commands/Prefabs.h"
#include "app/document/PartQueries.h"
#include "app/tools/ViewGrid.h"
#include "app/tools/terrain/DistantFloors.h"
#include "app/ui/widgets/Theme.h"
#include <QElapsedTimer>
#include <QOpenGLFunctions>

namespace standee {

SceneGlWidget::SceneGlWidget(Workspace& workspace, QWidget* parent) : QOpenGLWidget(parent), m_workspace(workspace) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

SceneGlWidget::~SceneGlWidget() {
    makeCurrent();
}

void SceneGlWidget::setGhost(Subtree ghost) {
    if (ghost == m_ghost)
        return;
    m_ghost = std::move(ghost);
    update();
}

void SceneGlWidget::setTrial(std::optional<Node> trial) {
    if (trial == m_trial)
        return;
    m_trial = std::move(trial);
    update();
}

void SceneGlWidget::initializeGL() {
    log::info(toQt(Renderer::driver()));
    if (auto renderer = Renderer::create())
        m_renderer = std::move(*renderer);
    else
        m_workspace.document.notify(toQt(renderer.error()));
}

void SceneGlWidget::paintGL() {
    if (!m_renderer)
        return;
    QElapsedTimer clock;
    clock.start();
    RenderStats stats;
    if (m_trial)
        m_workspace.document.tryOut(*m_trial, [&] { stats = drawScene(); });
    else
        stats = drawScene();
    context()->functions()->glFinish();
    Q_EMIT m_workspace.frameDrawn(static_cast<double>(clock.nsecsElapsed()) / 1e6, static_cast<qsizetype>(stats.drawn));
}

RenderStats SceneGlWidget::drawScene() {
    const Canvas& canvas = m_workspace.canvas();
    const Navigator& navigator = m_workspace.navigator;
    Plan plan = canvas.plan();
    plan.view.pixelRatio = devicePixelRatio();
    const bool isOwnView = canvas.camera() == 0;
    // The editor's own view often stands farther back than the game's, where fog would hide the level.
    plan.view.shading = m_workspace.tools().showUnlit ? Shading::Unlit
                        : isOwnView                   ? Shading::WithoutFog
                                                      : Shading::Full;
    if (Camera& lens = plan.view.camera; isOwnView || lens.clear != Clear::Color) {
        lens.clear = Clear::Color;
        lens.background = toColor(themeColors().viewport);
    }
    if (isOwnView)
        drawDistantFloorsFirst(plan, canvas.stage());
    std::optional<Grid> grid;
    if (isOwnView && m_workspace.tools().showGrid)
        grid = gridFor(canvas, navigator.viewpoint(), navigator.isFlat());
    const RenderStats stats = m_workspace.document.openInstance() == 0 ? m_renderer->draw(canvas.stage(), plan, grid)
                                                                       : drawAroundOpenPrefab(plan, grid);
    drawGhost(plan.view);
    return stats;
}

RenderStats SceneGlWidget::drawAroundOpenPrefab(const Plan& plan, std::optional<Grid> grid) {
    Plan level{plan.camera, plan.view, plan.time}, prefab = level;
    prefab.view.camera.clear = Clear::Depth;
    const size_t belowGrid = grid ? grid->afterDraws : 0;
    for (size_t index = 0; index < plan.draws.size(); ++index) {
        const bool isPart = isInOpenPrefab(m_workspace.document, plan.draws[index].slot);
        (isPart ? prefab : level).draws.push_back(plan.draws[index]);
        if (isPart && grid && index < belowGrid)
            --grid->afterDraws;
    }
    const Stage& stage = m_workspace.canvas().stage();
    RenderStats stats = m_renderer->draw(stage, level, grid);
    drawDimming(plan.view);
    stats.drawn += m_renderer->draw(stage, prefab).drawn;
    return stats;
}

void SceneGlWidget::drawDimming(const View& view) {
    constexpr uint8_t opacity = 170;
    Sprite veil{.size = Vec2(view.frameSize) * 2., .pivot = Vec2(0.5)};
    veil.tint = toColor(themeColors().window);
    veil.tint.a = opacity;
    Node node = Node::named({}, veil);
    node.id = 1;
    const Scene alone(Header(), {node});
    const Stage stage(alone, m_workspace.document.assets());
    Camera lens{.projection = Projection::Orthographic, .nearPlane = -1, .farPlane = 1, .height = 1};
    lens.clear = Clear::Depth;
    View over(lens, {}, view.frameSize);
    over.pixelRatio = view.pixelRatio;
    m_renderer->draw(stage, planView(stage, over));
}

void SceneGlWidget::drawGhost(const View& view) {
    if (m_ghost.empty())
        return;
    Scene alone = bakedAlone(m_workspace.document, m_ghost);
    Transaction fading(alone);
    for (const Slot slot : std::vector(alone.documentOrder()))
        if (alone[slot].as<Sprite>())
            fading.update(alone[slot].id, [](Node& node) {
                auto& sprite = node.edit<Sprite>();
                sprite.tint.a = static_cast<uint8_t>(sprite.tint.a * 0.6);
                sprite.blend = sprite.blend == Blend::Cutout ? Blend::Alpha : sprite.blend;
            });
    const Stage stage(alone, m_workspace.document.assets());
    View over = view;
    over.camera.clear = Clear::Depth;
    m_renderer->draw(stage, planView(stage, over, {.time = m_workspace.tools().time}));
}

} // namespace standee
