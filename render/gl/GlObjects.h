#pragma once

// For render/gl alone: Gl.h cannot share a file with Qt's OpenGL headers.

#include "core/base/Result.h"
#include "render/gl/Gl.h"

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

/// Points the program's samplers of these names at texture units. It leaves the program in use.
void setSamplerUnits(GLuint program, std::initializer_list<std::pair<const char*, int>> units);
/// Leaves unit 0 active, as the rest of the renderer expects.
void bindTextureTo(int unit, GLenum target, GLuint texture);

/// Fills the bound element buffer with two triangles for each four vertices.
template <class Index>
void fillQuadIndices(size_t quads) {
    std::vector<Index> indices;
    indices.reserve(quads * 6);
    for (size_t quad = 0; quad < quads; ++quad)
        for (const size_t corner : {0, 1, 2, 0, 2, 3})
            indices.push_back(static_cast<Index>(quad * 4 + corner));
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size() * sizeof(Index)), indices.data(),
                 GL_STATIC_DRAW);
}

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
