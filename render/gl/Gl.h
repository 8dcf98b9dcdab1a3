#pragma once

// The part of OpenGL that the renderer uses. Its functions are looked up here, so that a game needs no library for
// that, and they are in our namespace, so that the game's own loader does not clash with them. This header cannot
// share a file with another one for OpenGL.

#include <cstddef>
#include <cstdint>
#include <string_view>

#ifdef _WIN32
#define STANDEE_GL_CALL __stdcall
#else
#define STANDEE_GL_CALL
#endif

namespace standee {

/// Looks the functions up, and says whether the current context has desktop OpenGL 3.3 or later. Where it has not,
/// only glGetString may be called, if it is not null.
bool loadGl();
/// Such as 45 for 4.5.
int glVersion();
bool hasGlExtension(std::string_view name);

// NOLINTBEGIN(readability-identifier-naming, bugprone-macro-parentheses, misc-definitions-in-headers)
using GLboolean = uint8_t;
using GLubyte = uint8_t;
using GLchar = char;
using GLint = int32_t;
using GLsizei = int32_t;
using GLuint = uint32_t;
using GLenum = uint32_t;
using GLbitfield = uint32_t;
using GLint64 = int64_t;
using GLuint64 = uint64_t;
using GLintptr = ptrdiff_t;
using GLsizeiptr = ptrdiff_t;
using GLfloat = float;
using GLdouble = double;
using GLsync = struct GlSyncObject*;

constexpr int GL_ACTIVE_TEXTURE = 0x84E0;
constexpr int GL_ARB_clip_control = 1;
constexpr int GL_ARRAY_BUFFER = 0x8892;
constexpr int GL_ARRAY_BUFFER_BINDING = 0x8894;
constexpr int GL_BLEND = 0x0BE2;
constexpr int GL_BLEND_DST_ALPHA = 0x80CA;
constexpr int GL_BLEND_DST_RGB = 0x80C8;
constexpr int GL_BLEND_EQUATION_ALPHA = 0x883D;
constexpr int GL_BLEND_EQUATION_RGB = 0x8009;
constexpr int GL_BLEND_SRC_ALPHA = 0x80CB;
constexpr int GL_BLEND_SRC_RGB = 0x80C9;
constexpr int GL_CLAMP_TO_EDGE = 0x812F;
constexpr int GL_CLIP_DEPTH_MODE = 0x935D;
constexpr int GL_CLIP_DISTANCE0 = 0x3000;
constexpr int GL_CLIP_DISTANCE1 = 0x3001;
constexpr int GL_CLIP_DISTANCE2 = 0x3002;
constexpr int GL_CLIP_DISTANCE3 = 0x3003;
constexpr int GL_CLIP_DISTANCE4 = 0x3004;
constexpr int GL_CLIP_DISTANCE5 = 0x3005;
constexpr int GL_CLIP_DISTANCE6 = 0x3006;
constexpr int GL_CLIP_DISTANCE7 = 0x3007;
constexpr int GL_CLIP_ORIGIN = 0x935C;
constexpr int GL_COLOR_ATTACHMENT0 = 0x8CE0;
constexpr int GL_COLOR_BUFFER_BIT = 0x00004000;
constexpr int GL_COLOR_CLEAR_VALUE = 0x0C22;
constexpr int GL_COLOR_LOGIC_OP = 0x0BF2;
constexpr int GL_COLOR_WRITEMASK = 0x0C23;
constexpr int GL_COMPARE_REF_TO_TEXTURE = 0x884E;
constexpr int GL_COPY_WRITE_BUFFER = 0x8F37;
constexpr int GL_CULL_FACE = 0x0B44;
constexpr int GL_CURRENT_PROGRAM = 0x8B8D;
constexpr int GL_DEPTH_ATTACHMENT = 0x8D00;
constexpr int GL_DEPTH_BUFFER_BIT = 0x00000100;
constexpr int GL_DEPTH_CLAMP = 0x864F;
constexpr int GL_DEPTH_CLEAR_VALUE = 0x0B73;
constexpr int GL_DEPTH_COMPONENT = 0x1902;
constexpr int GL_DEPTH_COMPONENT24 = 0x81A6;
constexpr int GL_DEPTH_FUNC = 0x0B74;
constexpr int GL_DEPTH_RANGE = 0x0B70;
constexpr int GL_DEPTH_TEST = 0x0B71;
constexpr int GL_DEPTH_WRITEMASK = 0x0B72;
constexpr int GL_DITHER = 0x0BD0;
constexpr int GL_DRAW_FRAMEBUFFER = 0x8CA9;
constexpr int GL_DRAW_FRAMEBUFFER_BINDING = 0x8CA6;
constexpr int GL_DYNAMIC_DRAW = 0x88E8;
constexpr int GL_ELEMENT_ARRAY_BUFFER = 0x8893;
constexpr int GL_EXTENSIONS = 0x1F03;
constexpr int GL_FALSE = 0;
constexpr int GL_FILL = 0x1B02;
constexpr int GL_FLOAT = 0x1406;
constexpr int GL_FRAGMENT_SHADER = 0x8B30;
constexpr int GL_FRAMEBUFFER = 0x8D40;
constexpr int GL_FRAMEBUFFER_COMPLETE = 0x8CD5;
constexpr int GL_FRAMEBUFFER_SRGB = 0x8DB9;
constexpr int GL_FRONT_AND_BACK = 0x0408;
constexpr int GL_FUNC_ADD = 0x8006;
constexpr int GL_HALF_FLOAT = 0x140B;
constexpr int GL_LEQUAL = 0x0203;
constexpr int GL_LESS = 0x0201;
constexpr int GL_LINEAR = 0x2601;
constexpr int GL_LINEAR_MIPMAP_LINEAR = 0x2703;
constexpr int GL_LINK_STATUS = 0x8B82;
constexpr int GL_LOWER_LEFT = 0x8CA1;
constexpr int GL_MAX_TEXTURE_BUFFER_SIZE = 0x8C2B;
constexpr int GL_MAX_TEXTURE_SIZE = 0x0D33;
constexpr int GL_MIRRORED_REPEAT = 0x8370;
constexpr int GL_MULTISAMPLE = 0x809D;
constexpr int GL_NEAREST = 0x2600;
constexpr int GL_NEGATIVE_ONE_TO_ONE = 0x935E;
constexpr int GL_NONE = 0;
constexpr int GL_NO_ERROR = 0;
constexpr int GL_NUM_EXTENSIONS = 0x821D;
constexpr int GL_ONE = 1;
constexpr int GL_ONE_MINUS_SRC_ALPHA = 0x0303;
constexpr int GL_PIXEL_UNPACK_BUFFER = 0x88EC;
constexpr int GL_PIXEL_UNPACK_BUFFER_BINDING = 0x88EF;
constexpr int GL_POLYGON_MODE = 0x0B40;
constexpr int GL_POLYGON_OFFSET_FILL = 0x8037;
constexpr int GL_POLYGON_SMOOTH = 0x0B41;
constexpr int GL_PRIMITIVE_RESTART = 0x8F9D;
constexpr int GL_R32UI = 0x8236;
constexpr int GL_RASTERIZER_DISCARD = 0x8C89;
constexpr int GL_READ_FRAMEBUFFER = 0x8CA8;
constexpr int GL_READ_FRAMEBUFFER_BINDING = 0x8CAA;
constexpr int GL_RENDERBUFFER = 0x8D41;
constexpr int GL_RENDERER = 0x1F01;
constexpr int GL_REPEAT = 0x2901;
constexpr int GL_RG32UI = 0x823C;
constexpr int GL_RGBA = 0x1908;
constexpr int GL_RGBA32F = 0x8814;
constexpr int GL_RGBA32UI = 0x8D70;
constexpr int GL_RGBA8 = 0x8058;
constexpr int GL_SAMPLER_BINDING = 0x8919;
constexpr int GL_SCISSOR_BOX = 0x0C10;
constexpr int GL_SCISSOR_TEST = 0x0C11;
constexpr int GL_SHORT = 0x1402;
constexpr int GL_STATIC_DRAW = 0x88E4;
constexpr int GL_STENCIL_TEST = 0x0B90;
constexpr int GL_STREAM_COPY = 0x88E2;
constexpr int GL_STREAM_DRAW = 0x88E0;
constexpr int GL_SUBPIXEL_BITS = 0x0D50;
constexpr int GL_SYNC_GPU_COMMANDS_COMPLETE = 0x9117;
constexpr int GL_TEXTURE0 = 0x84C0;
constexpr int GL_TEXTURE_2D_ARRAY = 0x8C1A;
constexpr int GL_TEXTURE_BINDING_2D_ARRAY = 0x8C1D;
constexpr int GL_TEXTURE_BINDING_BUFFER = 0x8C2C;
constexpr int GL_TEXTURE_BUFFER = 0x8C2A;
constexpr int GL_TEXTURE_COMPARE_FUNC = 0x884D;
constexpr int GL_TEXTURE_COMPARE_MODE = 0x884C;
constexpr int GL_TEXTURE_MAG_FILTER = 0x2800;
constexpr int GL_TEXTURE_MAX_LEVEL = 0x813D;
constexpr int GL_TEXTURE_MIN_FILTER = 0x2801;
constexpr int GL_TEXTURE_WRAP_S = 0x2802;
constexpr int GL_TEXTURE_WRAP_T = 0x2803;
constexpr int GL_TRIANGLES = 0x0004;
constexpr int GL_TRIANGLE_FAN = 0x0006;
constexpr int GL_TRUE = 1;
constexpr int GL_UNIFORM_BUFFER = 0x8A11;
constexpr int GL_UNIFORM_BUFFER_BINDING = 0x8A28;
constexpr int GL_UNIFORM_BUFFER_SIZE = 0x8A2A;
constexpr int GL_UNIFORM_BUFFER_START = 0x8A29;
constexpr int GL_UNPACK_ALIGNMENT = 0x0CF5;
constexpr int GL_UNPACK_IMAGE_HEIGHT = 0x806E;
constexpr int GL_UNPACK_ROW_LENGTH = 0x0CF2;
constexpr int GL_UNPACK_SKIP_IMAGES = 0x806D;
constexpr int GL_UNPACK_SKIP_PIXELS = 0x0CF4;
constexpr int GL_UNPACK_SKIP_ROWS = 0x0CF3;
constexpr int GL_UNSIGNED_BYTE = 0x1401;
constexpr int GL_UNSIGNED_INT = 0x1405;
constexpr int GL_UNSIGNED_SHORT = 0x1403;
constexpr int GL_VERSION = 0x1F02;
constexpr int GL_VERTEX_ARRAY_BINDING = 0x85B5;
constexpr int GL_VERTEX_SHADER = 0x8B31;
constexpr int GL_VIEWPORT = 0x0BA2;
constexpr int GL_ZERO = 0;

#define STANDEE_GL_FUNCTIONS(X)                                                                                        \
    X(void, glActiveTexture, (GLenum))                                                                                 \
    X(void, glAttachShader, (GLuint, GLuint))                                                                          \
    X(void, glBindBuffer, (GLenum, GLuint))                                                                            \
    X(void, glBindBufferBase, (GLenum, GLuint, GLuint))                                                                \
    X(void, glBindBufferRange, (GLenum, GLuint, GLuint, GLintptr, GLsizeiptr))                                         \
    X(void, glBindFramebuffer, (GLenum, GLuint))                                                                       \
    X(void, glBindRenderbuffer, (GLenum, GLuint))                                                                      \
    X(void, glBindSampler, (GLuint, GLuint))                                                                           \
    X(void, glBindTexture, (GLenum, GLuint))                                                                           \
    X(void, glBindVertexArray, (GLuint))                                                                               \
    X(void, glBlendEquation, (GLenum))                                                                                 \
    X(void, glBlendEquationSeparate, (GLenum, GLenum))                                                                 \
    X(void, glBlendFuncSeparate, (GLenum, GLenum, GLenum, GLenum))                                                     \
    X(void, glBufferData, (GLenum, GLsizeiptr, const void*, GLenum))                                                   \
    X(void, glBufferSubData, (GLenum, GLintptr, GLsizeiptr, const void*))                                              \
    X(GLenum, glCheckFramebufferStatus, (GLenum))                                                                      \
    X(void, glClear, (GLbitfield))                                                                                     \
    X(void, glClearColor, (GLfloat, GLfloat, GLfloat, GLfloat))                                                        \
    X(void, glClearDepth, (GLdouble))                                                                                  \
    X(GLenum, glClientWaitSync, (GLsync, GLbitfield, GLuint64))                                                        \
    X(void, glClipControl, (GLenum, GLenum))                                                                           \
    X(void, glColorMask, (GLboolean, GLboolean, GLboolean, GLboolean))                                                 \
    X(void, glCompileShader, (GLuint))                                                                                 \
    X(void, glCopyBufferSubData, (GLenum, GLenum, GLintptr, GLintptr, GLsizeiptr))                                     \
    X(GLuint, glCreateProgram, ())                                                                                     \
    X(GLuint, glCreateShader, (GLenum))                                                                                \
    X(void, glDeleteBuffers, (GLsizei, const GLuint*))                                                                 \
    X(void, glDeleteFramebuffers, (GLsizei, const GLuint*))                                                            \
    X(void, glDeleteProgram, (GLuint))                                                                                 \
    X(void, glDeleteRenderbuffers, (GLsizei, const GLuint*))                                                           \
    X(void, glDeleteSamplers, (GLsizei, const GLuint*))                                                                \
    X(void, glDeleteShader, (GLuint))                                                                                  \
    X(void, glDeleteSync, (GLsync))                                                                                    \
    X(void, glDeleteTextures, (GLsizei, const GLuint*))                                                                \
    X(void, glDeleteVertexArrays, (GLsizei, const GLuint*))                                                            \
    X(void, glDepthFunc, (GLenum))                                                                                     \
    X(void, glDepthMask, (GLboolean))                                                                                  \
    X(void, glDepthRange, (GLdouble, GLdouble))                                                                        \
    X(void, glDisable, (GLenum))                                                                                       \
    X(void, glDrawArrays, (GLenum, GLint, GLsizei))                                                                    \
    X(void, glDrawBuffer, (GLenum))                                                                                    \
    X(void, glDrawElements, (GLenum, GLsizei, GLenum, const void*))                                                    \
    X(void, glDrawElementsInstanced, (GLenum, GLsizei, GLenum, const void*, GLsizei))                                  \
    X(void, glEnable, (GLenum))                                                                                        \
    X(void, glEnableVertexAttribArray, (GLuint))                                                                       \
    X(GLsync, glFenceSync, (GLenum, GLbitfield))                                                                       \
    X(void, glFinish, ())                                                                                              \
    X(void, glFlush, ())                                                                                               \
    X(void, glFramebufferRenderbuffer, (GLenum, GLenum, GLenum, GLuint))                                               \
    X(void, glFramebufferTextureLayer, (GLenum, GLenum, GLuint, GLint, GLint))                                         \
    X(void, glGenBuffers, (GLsizei, GLuint*))                                                                          \
    X(void, glGenFramebuffers, (GLsizei, GLuint*))                                                                     \
    X(void, glGenRenderbuffers, (GLsizei, GLuint*))                                                                    \
    X(void, glGenSamplers, (GLsizei, GLuint*))                                                                         \
    X(void, glGenTextures, (GLsizei, GLuint*))                                                                         \
    X(void, glGenVertexArrays, (GLsizei, GLuint*))                                                                     \
    X(void, glGetDoublev, (GLenum, GLdouble*))                                                                         \
    X(GLenum, glGetError, ())                                                                                          \
    X(void, glGetInteger64i_v, (GLenum, GLuint, GLint64*))                                                             \
    X(void, glGetIntegerv, (GLenum, GLint*))                                                                           \
    X(void, glGetProgramInfoLog, (GLuint, GLsizei, GLsizei*, GLchar*))                                                 \
    X(void, glGetProgramiv, (GLuint, GLenum, GLint*))                                                                  \
    X(void, glGetShaderInfoLog, (GLuint, GLsizei, GLsizei*, GLchar*))                                                  \
    X(const GLubyte*, glGetString, (GLenum))                                                                           \
    X(const GLubyte*, glGetStringi, (GLenum, GLuint))                                                                  \
    X(GLint, glGetUniformLocation, (GLuint, const GLchar*))                                                            \
    X(GLboolean, glIsEnabled, (GLenum))                                                                                \
    X(void, glLinkProgram, (GLuint))                                                                                   \
    X(void, glPixelStorei, (GLenum, GLint))                                                                            \
    X(void, glPolygonMode, (GLenum, GLenum))                                                                           \
    X(void, glReadBuffer, (GLenum))                                                                                    \
    X(void, glReadPixels, (GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, void*))                                     \
    X(void, glRenderbufferStorage, (GLenum, GLenum, GLsizei, GLsizei))                                                 \
    X(void, glSamplerParameteri, (GLuint, GLenum, GLint))                                                              \
    X(void, glScissor, (GLint, GLint, GLsizei, GLsizei))                                                               \
    X(void, glShaderSource, (GLuint, GLsizei, const GLchar* const*, const GLint*))                                     \
    X(void, glTexBuffer, (GLenum, GLenum, GLuint))                                                                     \
    X(void, glTexImage3D, (GLenum, GLint, GLint, GLsizei, GLsizei, GLsizei, GLint, GLenum, GLenum, const void*))       \
    X(void, glTexParameteri, (GLenum, GLenum, GLint))                                                                  \
    X(void, glTexSubImage3D,                                                                                           \
      (GLenum, GLint, GLint, GLint, GLint, GLsizei, GLsizei, GLsizei, GLenum, GLenum, const void*))                    \
    X(void, glUniform1f, (GLint, GLfloat))                                                                             \
    X(void, glUniform1i, (GLint, GLint))                                                                               \
    X(void, glUniform1ui, (GLint, GLuint))                                                                             \
    X(void, glUniform2f, (GLint, GLfloat, GLfloat))                                                                    \
    X(void, glUniform2fv, (GLint, GLsizei, const GLfloat*))                                                            \
    X(void, glUniform3fv, (GLint, GLsizei, const GLfloat*))                                                            \
    X(void, glUniform3uiv, (GLint, GLsizei, const GLuint*))                                                            \
    X(void, glUniform4fv, (GLint, GLsizei, const GLfloat*))                                                            \
    X(void, glUniformMatrix3fv, (GLint, GLsizei, GLboolean, const GLfloat*))                                           \
    X(void, glUseProgram, (GLuint))                                                                                    \
    X(void, glVertexAttrib4fv, (GLuint, const GLfloat*))                                                               \
    X(void, glVertexAttribDivisor, (GLuint, GLuint))                                                                   \
    X(void, glVertexAttribPointer, (GLuint, GLint, GLenum, GLboolean, GLsizei, const void*))                           \
    X(void, glViewport, (GLint, GLint, GLsizei, GLsizei))

#define STANDEE_GL_DECLARE(Returned, name, parameters) extern Returned(STANDEE_GL_CALL* name) parameters;
STANDEE_GL_FUNCTIONS(STANDEE_GL_DECLARE)
#undef STANDEE_GL_DECLARE
// NOLINTEND(readability-identifier-naming, bugprone-macro-parentheses, misc-definitions-in-headers)

} // namespace standee
