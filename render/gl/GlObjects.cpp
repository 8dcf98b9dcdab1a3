#include "render/gl/GlObjects.h"

#include <array>

namespace standee {
namespace {

std::string infoLog(GLuint name, bool isProgram) {
    std::array<char, 2048> log{};
    (isProgram ? glGetProgramInfoLog : glGetShaderInfoLog)(name, log.size(), nullptr, log.data());
    return log.data();
}

} // namespace

GlObject::GlObject(GlKind kind) : m_kind(kind) {
    const std::array makers{glGenBuffers,  glGenVertexArrays, glGenTextures,
                            glGenSamplers, glGenFramebuffers, glGenRenderbuffers};
    if (kind == GlKind::Program)
        m_name = glCreateProgram();
    else
        makers.at(static_cast<size_t>(kind))(1, &m_name);
}

GlObject::~GlObject() {
    if (m_name == 0)
        return;
    const std::array deleters{glDeleteBuffers,  glDeleteVertexArrays, glDeleteTextures,
                              glDeleteSamplers, glDeleteFramebuffers, glDeleteRenderbuffers};
    if (m_kind == GlKind::Program)
        glDeleteProgram(m_name);
    else
        deleters[static_cast<size_t>(m_kind)](1, &m_name);
}

Result<GlObject> linkProgram(const char* vertex, const char* fragment, const char* prefix) {
    GlObject program(GlKind::Program);
    std::string log;
    for (const auto& [stage, body] : {std::pair{GL_VERTEX_SHADER, vertex}, std::pair{GL_FRAGMENT_SHADER, fragment}}) {
        const std::array sources{"#version 330 core\n", prefix, body};
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, sources.size(), sources.data(), nullptr);
        glCompileShader(shader);
        log += infoLog(shader, false);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == 0)
        return Text::tr("the graphics driver refused a shader: %1").arg(log + infoLog(program, true));
    return program;
}

void setSamplerUnits(GLuint program, std::initializer_list<std::pair<const char*, int>> units) {
    glUseProgram(program);
    for (const auto& [name, unit] : units)
        glUniform1i(glGetUniformLocation(program, name), unit);
}

void bindTextureTo(int unit, GLenum target, GLuint texture) {
    glActiveTexture(static_cast<GLenum>(GL_TEXTURE0 + unit));
    glBindTexture(target, texture);
    glActiveTexture(GL_TEXTURE0);
}

const void* bufferOffset(size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

void setAttributes(GLuint firstIndex, size_t stride, std::initializer_list<Attribute> attributes, GLuint divisor) {
    for (GLuint index = firstIndex; const Attribute& attribute : attributes) {
        glEnableVertexAttribArray(index);
        glVertexAttribPointer(index, attribute.components, attribute.type, attribute.normalized ? GL_TRUE : GL_FALSE,
                              static_cast<GLsizei>(stride), bufferOffset(attribute.offset));
        glVertexAttribDivisor(index++, divisor);
    }
}

} // namespace standee
