#pragma once

// For render/gl alone: libepoxy cannot share a file with Qt's OpenGL headers.

#include "core/base/Result.h"

#include <epoxy/gl.h>

#include <utility>

namespace standee {

enum class GlKind : uint8_t { Buffer, VertexArray, Texture, Sampler, Framebuffer, Renderbuffer, Program };

/// Owns one OpenGL object. Its context must be current when it is made and when it is destroyed.
class GlObject {
public:
    explicit GlObject(GlKind kind);
    GlObject(GlObject&& other) noexcept : m_kind(other.m_kind), m_name(std::exchange(other.m_name, 0)) {}
    GlObject& operator=(GlObject&&) = delete;
    ~GlObject();

    operator GLuint() const { return m_name; }

private:
    GlKind m_kind;
    GLuint m_name = 0;
};

/// The sources are GLSL 3.30 without a version line. `prefix` goes before both.
Result<GlObject> linkProgram(const char* vertex, const char* fragment, const char* prefix = "");

/// OpenGL takes an offset into a buffer as a pointer.
const void* bufferOffset(size_t bytes);

/// Describes one attribute of the bound buffer. Integers reach the shader as floats.
struct Attribute {
    GLint components = 4;
    GLenum type = GL_FLOAT;
    size_t offset = 0;
    bool normalized = false;
};
void setAttributes(GLuint firstIndex, size_t stride, std::initializer_list<Attribute> attributes, GLuint divisor = 0);

} // namespace standee
