#pragma once

#include "render/gl/HeadlessContext.h"
#include "render/runtimes/cpp/tests/plan/Checks.h"

#include <epoxy/gl.h>
#include <gtest/gtest.h>
#include <standee/Runtime.h>

namespace standee::runtime {

class WithContext : public testing::Test {
    void SetUp() override { ASSERT_TRUE(m_context) << m_context.error().str(); }

    Result<std::unique_ptr<HeadlessContext>> m_context = HeadlessContext::create();
};

/// A game's own framebuffer, bound and black.
class Canvas {
public:
    Canvas(int width, int height) : m_width(width), m_height(height) {
        glGenFramebuffers(1, &m_framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
        glGenRenderbuffers(2, m_buffers.data());
        attach(m_buffers[0], GL_RGBA8, GL_COLOR_ATTACHMENT0);
        attach(m_buffers[1], GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }
    Canvas(const Canvas&) = delete;
    ~Canvas() {
        glDeleteFramebuffers(1, &m_framebuffer);
        glDeleteRenderbuffers(2, m_buffers.data());
    }

    /// From the top left.
    Vec3 colorAt(int x, int y) const {
        std::array<uint8_t, 4> color{};
        glReadPixels(x, m_height - 1 - y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, color.data());
        return {1. * color[0], 1. * color[1], 1. * color[2]};
    }

    std::vector<uint32_t> pixels() const {
        std::vector<uint32_t> all(static_cast<size_t>(m_width) * m_height);
        glReadPixels(0, 0, m_width, m_height, GL_RGBA, GL_UNSIGNED_BYTE, all.data());
        return all;
    }

private:
    void attach(GLuint buffer, GLenum format, GLenum attachment) const {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorage(GL_RENDERBUFFER, format, m_width, m_height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    }

    int m_width, m_height;
    GLuint m_framebuffer = 0;
    std::array<GLuint, 2> m_buffers{};
};

} // namespace standee::runtime
