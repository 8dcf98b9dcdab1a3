#include "render/gl/Offscreen.h"

#include "render/gl/GlObjects.h"

#include <algorithm>

namespace standee {

struct Offscreen::Target {
    glm::ivec2 size{0};
    GlObject framebuffer{GlKind::Framebuffer}, color{GlKind::Renderbuffer}, depth{GlKind::Renderbuffer};

    void attach(GLuint buffer, GLenum format, GLenum attachment) const {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorage(GL_RENDERBUFFER, format, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    }
};

Result<std::unique_ptr<Offscreen>> Offscreen::create(SpritePath path) {
    auto renderer = Renderer::create(path);
    if (!renderer)
        return renderer.error();
    return std::unique_ptr<Offscreen>(new Offscreen(std::move(*renderer)));
}

Offscreen::Offscreen(std::unique_ptr<Renderer> renderer)
    : m_renderer(std::move(renderer)), m_target(std::make_unique<Target>()) {}

Offscreen::~Offscreen() = default;

Result<RenderStats> Offscreen::draw(const Stage& stage, const FramePlan& frame) {
    glBindFramebuffer(GL_FRAMEBUFFER, m_target->framebuffer);
    if (std::exchange(m_target->size, frame.size) != frame.size) {
        m_target->attach(m_target->color, GL_RGBA8, GL_COLOR_ATTACHMENT0);
        m_target->attach(m_target->depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
        if (glGetError() != GL_NO_ERROR || glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            m_target->size = {0, 0};
            return Text::tr("the graphics driver cannot draw a frame of %1 × %2").arg(frame.size.x).arg(frame.size.y);
        }
    }
    const RenderStats stats = m_renderer->draw(stage, frame);
    glFinish();
    return stats;
}

Image Offscreen::read() const {
    Image image(m_target->size);
    glBindFramebuffer(GL_FRAMEBUFFER, m_target->framebuffer);
    glReadPixels(0, 0, image.size.x, image.size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.texels.data());
    for (int y = 0; y < image.size.y / 2; ++y)
        std::swap_ranges(&image.at(0, y), &image.at(0, y) + image.size.x, &image.at(0, image.size.y - 1 - y));
    return image;
}

} // namespace standee
