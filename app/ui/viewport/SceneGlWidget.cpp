#include "app/ui/viewport/SceneGlWidget.h"

#include "app/base/Log.h"
#include "app/base/Tr.h"
#include "app/tools/ViewGrid.h"
#include "app/ui/widgets/Theme.h"
#include "render/gl/Renderer.h"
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
    const Canvas& canvas = m_workspace.canvas();
    const Navigator& navigator = m_workspace.navigator;
    Plan plan = canvas.plan();
    plan.view.pixelRatio = devicePixelRatio();
    const bool isOwnView = canvas.camera() == 0;
    if (Camera& lens = plan.view.camera; isOwnView || lens.clear != Clear::Color) {
        lens.clear = Clear::Color;
        lens.background = toColor(themeColors().viewport);
    }
    std::optional<Grid> grid;
    if (isOwnView && m_workspace.tools().showGrid)
        grid = gridFor(canvas, navigator.viewpoint(), navigator.isFlat());
    const RenderStats stats = m_renderer->draw(canvas.stage(), plan, grid);
    drawGhost(plan.view);
    context()->functions()->glFinish();
    Q_EMIT m_workspace.frameDrawn(static_cast<double>(clock.nsecsElapsed()) / 1e6, static_cast<qsizetype>(stats.drawn));
}

void SceneGlWidget::drawGhost(const View& view) {
    if (m_ghost.empty())
        return;
    Scene alone(m_workspace.document.scene().header(), {});
    Transaction adding(alone);
    Subtree faint = m_ghost;
    for (Node& node : faint)
        if (node.as<Sprite>()) {
            auto& sprite = node.edit<Sprite>();
            sprite.tint.a = static_cast<uint8_t>(sprite.tint.a * 0.6);
            sprite.blend = sprite.blend == Blend::Cutout ? Blend::Alpha : sprite.blend;
        }
    faint.front().parent = 0;
    addCopy(adding, faint);
    const Stage stage(alone, m_workspace.document.assets());
    View over = view;
    over.camera.clear = Clear::Depth;
    m_renderer->draw(stage, planView(stage, over, {.time = m_workspace.tools().time}));
}

} // namespace standee
