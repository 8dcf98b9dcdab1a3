#pragma once

#include "render/gl/Offscreen.h"
#include <QImage>

class QOffscreenSurface;
class QOpenGLContext;

namespace standee {

/// Draws frames as `standee render` does, in an OpenGL context of its own.
class OffscreenRenderer {
public:
    static Result<std::unique_ptr<OffscreenRenderer>> create();
    ~OffscreenRenderer();

    Result<QImage> draw(const Stage& stage, const FramePlan& frame);
    /// Draws without reading the pixels back from the GPU.
    Result<RenderStats> drawWithoutReadback(const Stage& stage, const FramePlan& frame);

private:
    OffscreenRenderer();

    std::unique_ptr<QOffscreenSurface> m_surface;
    std::unique_ptr<QOpenGLContext> m_context;
    std::unique_ptr<Offscreen> m_offscreen;
};

} // namespace standee
