// Takes the place of render/gl/egl on systems without EGL.

#include "render/gl/HeadlessContext.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace standee {

bool HeadlessContext::needsWindowSystem() {
    return true;
}

Result<std::unique_ptr<HeadlessContext>> HeadlessContext::create() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    auto* surface = new QOffscreenSurface;
    auto* context = new QOpenGLContext;
    std::unique_ptr<HeadlessContext> made(new HeadlessContext(surface, context));
    surface->setFormat(format);
    surface->create();
    context->setFormat(format);
    if (!context->create() || !context->makeCurrent(surface))
        return Text::tr("OpenGL 3.3 is needed, and no graphics driver here offers it");
    return made;
}

HeadlessContext::~HeadlessContext() {
    delete static_cast<QOpenGLContext*>(m_context);
    delete static_cast<QOffscreenSurface*>(m_display);
}

} // namespace standee
