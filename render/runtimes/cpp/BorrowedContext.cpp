#include "render/runtimes/cpp/BorrowedContext.h"

#include "render/gl/Gl.h"
#include "render/gl/TextureUnits.h"

#include <array>
#include <ranges>

namespace standee::runtime {
namespace {

std::array<GLint, 4> integersOf(GLenum name) {
    std::array<GLint, 4> values{};
    glGetIntegerv(name, values.data());
    return values;
}

GLint integerOf(GLenum name) {
    return integersOf(name).front();
}

GLint64 ofFirstBlock(GLenum name) {
    GLint64 value = 0;
    glGetInteger64i_v(name, 0, &value);
    return value;
}

std::array<GLdouble, 4> realsOf(GLenum name) {
    std::array<GLdouble, 4> values{};
    glGetDoublev(name, values.data());
    return values;
}

} // namespace

BorrowedContext::BorrowedContext(Borrower borrower) {
    const auto later = [this](std::function<void()> restore) { m_restorers.push_back(std::move(restore)); };
    for (const GLenum feature : {GL_BLEND,          GL_CULL_FACE,          GL_DEPTH_TEST,
                                 GL_SCISSOR_TEST,   GL_STENCIL_TEST,       GL_DITHER,
                                 GL_MULTISAMPLE,    GL_FRAMEBUFFER_SRGB,   GL_POLYGON_OFFSET_FILL,
                                 GL_DEPTH_CLAMP,    GL_RASTERIZER_DISCARD, GL_PRIMITIVE_RESTART,
                                 GL_COLOR_LOGIC_OP, GL_POLYGON_SMOOTH,     GL_CLIP_DISTANCE0,
                                 GL_CLIP_DISTANCE1, GL_CLIP_DISTANCE2,     GL_CLIP_DISTANCE3,
                                 GL_CLIP_DISTANCE4, GL_CLIP_DISTANCE5,     GL_CLIP_DISTANCE6,
                                 GL_CLIP_DISTANCE7}) {
        later([feature, was = glIsEnabled(feature)] { (was == GL_TRUE ? glEnable : glDisable)(feature); });
        if (borrower == Borrower::Renderer)
            glDisable(feature);
    }
    for (const GLenum name : {GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS,
                              GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_IMAGES}) {
        later([name, was = integerOf(name)] { glPixelStorei(name, was); });
        glPixelStorei(name, name == GL_UNPACK_ALIGNMENT ? 4 : 0);
    }
    later([was = integerOf(GL_POLYGON_MODE)] { glPolygonMode(GL_FRONT_AND_BACK, was); });
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    if (glVersion() >= 45 || hasGlExtension("GL_ARB_clip_control")) {
        later([origin = integerOf(GL_CLIP_ORIGIN), depth = integerOf(GL_CLIP_DEPTH_MODE)] {
            glClipControl(origin, depth);
        });
        glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
    }

    later([was = integerOf(GL_ACTIVE_TEXTURE)] { glActiveTexture(was); });
    // From the last, so that the first is left active.
    for (int index = unit::count; index-- > 0;) {
        const auto active = static_cast<GLenum>(GL_TEXTURE0 + index);
        const bool isBuffer = index >= unit::order;
        glActiveTexture(active);
        later([active, isBuffer, sampler = integerOf(GL_SAMPLER_BINDING),
               texture = integerOf(isBuffer ? GL_TEXTURE_BINDING_BUFFER : GL_TEXTURE_BINDING_2D_ARRAY)] {
            glActiveTexture(active);
            glBindTexture(isBuffer ? GL_TEXTURE_BUFFER : GL_TEXTURE_2D_ARRAY, texture);
            glBindSampler(active - GL_TEXTURE0, sampler);
        });
        if (borrower == Borrower::Game)
            glBindSampler(index, 0);
    }
    later([was = integerOf(GL_COPY_WRITE_BUFFER)] { glBindBuffer(GL_COPY_WRITE_BUFFER, was); });
    later([was = integerOf(GL_UNIFORM_BUFFER_BINDING)] { glBindBuffer(GL_UNIFORM_BUFFER, was); });
    later([buffer = ofFirstBlock(GL_UNIFORM_BUFFER_BINDING), start = ofFirstBlock(GL_UNIFORM_BUFFER_START),
           size = ofFirstBlock(GL_UNIFORM_BUFFER_SIZE)] {
        if (size == 0)
            glBindBufferBase(GL_UNIFORM_BUFFER, 0, static_cast<GLuint>(buffer));
        else
            glBindBufferRange(GL_UNIFORM_BUFFER, 0, static_cast<GLuint>(buffer), start, size);
    });
    later([was = integerOf(GL_CURRENT_PROGRAM)] { glUseProgram(was); });
    later([was = integerOf(GL_VERTEX_ARRAY_BINDING)] { glBindVertexArray(was); });
    later([was = integerOf(GL_ARRAY_BUFFER_BINDING)] { glBindBuffer(GL_ARRAY_BUFFER, was); });
    later([was = integerOf(GL_PIXEL_UNPACK_BUFFER_BINDING)] { glBindBuffer(GL_PIXEL_UNPACK_BUFFER, was); });

    later([was = integersOf(GL_VIEWPORT)] { glViewport(was[0], was[1], was[2], was[3]); });
    later([was = integersOf(GL_SCISSOR_BOX)] { glScissor(was[0], was[1], was[2], was[3]); });
    later([was = integersOf(GL_COLOR_WRITEMASK)] { glColorMask(was[0], was[1], was[2], was[3]); });
    later([was = realsOf(GL_COLOR_CLEAR_VALUE)] { glClearColor(was[0], was[1], was[2], was[3]); });
    later([was = realsOf(GL_DEPTH_CLEAR_VALUE)] { glClearDepth(was[0]); });
    later([was = realsOf(GL_DEPTH_RANGE)] { glDepthRange(was[0], was[1]); });
    later([was = integerOf(GL_DEPTH_FUNC)] { glDepthFunc(was); });
    later([was = integerOf(GL_DEPTH_WRITEMASK)] { glDepthMask(was); });
    later([color = integerOf(GL_BLEND_EQUATION_RGB), alpha = integerOf(GL_BLEND_EQUATION_ALPHA)] {
        glBlendEquationSeparate(color, alpha);
    });
    later([was = std::array{integerOf(GL_BLEND_SRC_RGB), integerOf(GL_BLEND_DST_RGB), integerOf(GL_BLEND_SRC_ALPHA),
                            integerOf(GL_BLEND_DST_ALPHA)}] { glBlendFuncSeparate(was[0], was[1], was[2], was[3]); });
    if (borrower == Borrower::Game)
        glBindVertexArray(0);
}

BorrowedContext::~BorrowedContext() {
    for (const auto& restore : m_restorers | std::views::reverse)
        restore();
}

} // namespace standee::runtime
