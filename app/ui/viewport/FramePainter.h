#pragma once

#include "render/gl/Offscreen.h"
#include <QImage>

class QOffscreenSurface;
class QOpenGLContext;

namespace standee {

/// Draws frames as `standee render` does, in an OpenGL context of its own.
class FramePainter {
public:
    static Result<std::unique_ptr<FramePainter>> create();
    ~FramePainter();

    Result<QImage> draw(const Stage& stage, const FramePlan& frame);
    /// Leaves the picture with the driver.
    Result<RenderStats> drawUnread(const Stage& stage, const FramePlan& frame);

private:
    FramePainter();

    std::unique_ptr<QOffscreenSurface> m_surface;
    std::unique_ptr<QOpenGLContext> m_context;
    std::unique_ptr<Offscreen> m_offscreen;
};

} // namespace standee
