#include "app/ui/viewport/OffscreenRenderer.h"

#include "app/codecs/Images.h"
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace standee {

OffscreenRenderer::OffscreenRenderer()
    : m_surface(std::make_unique<QOffscreenSurface>()), m_context(std::make_unique<QOpenGLContext>()) {}

OffscreenRenderer::~OffscreenRenderer() {
    if (m_offscreen)
        m_context->makeCurrent(m_surface.get());
}

Result<std::unique_ptr<OffscreenRenderer>> OffscreenRenderer::create() {
    std::unique_ptr<OffscreenRenderer> painter(new OffscreenRenderer);
    painter->m_surface->create();
    if (!painter->m_context->create() || !painter->m_context->makeCurrent(painter->m_surface.get()))
        return Text::tr("the graphics driver gives no OpenGL 3.3 context");
    auto offscreen = Offscreen::create();
    if (!offscreen)
        return offscreen.error();
    painter->m_offscreen = std::move(*offscreen);
    return painter;
}

Result<RenderStats> OffscreenRenderer::drawWithoutReadback(const Stage& stage, const FramePlan& frame) {
    m_context->makeCurrent(m_surface.get());
    return m_offscreen->draw(stage, frame);
}

Result<QImage> OffscreenRenderer::draw(const Stage& stage, const FramePlan& frame) {
    if (const auto drawn = drawWithoutReadback(stage, frame); !drawn)
        return drawn.error();
    return toQImage(m_offscreen->read()).convertToFormat(QImage::Format_RGB32);
}

} // namespace standee
