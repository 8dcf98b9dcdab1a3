#pragma once

// What the two programs in raw OpenGL share: the shader program, the textures, the buffers and the view.

#include "Offscreen.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

const char* const fragmentShader = R"(#version 330 core
uniform sampler2DArray images;
in vec2 uv;
flat in float layer;
out vec4 colour;
void main() { colour = texture(images, vec3(uv, layer)); })";

inline GLuint createProgram(const char* vertexShader) {
    const GLuint program = glCreateProgram();
    for (auto [stage, source] :
         {std::pair{GL_VERTEX_SHADER, vertexShader}, std::pair{GL_FRAGMENT_SHADER, fragmentShader}}) {
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "sprites"), 1);
    return program;
}

inline void createTextureArray(const std::vector<uint8_t>& texels) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, textureSide, textureSide, textureCount, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 texels.data());
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

// Fills the static index buffer, and leaves the sprite buffer bound on texture unit 1.
inline void createBuffers(size_t count) {
    std::vector<uint32_t> indices;
    indices.reserve(6 * count);
    for (size_t sprite = 0; sprite < count; ++sprite)
        for (int corner : {0, 1, 2, 2, 1, 3})
            indices.push_back(4 * sprite + corner);
    GLuint vertexArray, buffers[2], texture;
    glGenVertexArrays(1, &vertexArray);
    glBindVertexArray(vertexArray);
    glGenBuffers(2, buffers);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[0]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices.size() * 4, indices.data(), GL_STATIC_DRAW);
    glBindBuffer(GL_TEXTURE_BUFFER, buffers[1]);
    glBufferData(GL_TEXTURE_BUFFER, count * sizeof(Sprite), nullptr, GL_STREAM_DRAW);
    glGenTextures(1, &texture);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_BUFFER, texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffers[1]);
}

inline glm::mat4 viewMatrix(const Workload& work, int frame) {
    const Point eye = work.eye(frame), target = work.target(frame);
    return glm::lookAt(glm::vec3(eye.x, eye.y, eye.z), glm::vec3(target.x, target.y, target.z), glm::vec3(0, 1, 0));
}

inline void setBlendedState() {
    glClearColor(grey, grey, grey, 1);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
}

// Leaves depth writes off, as blended sprites need.
inline void clearFrame() {
    glDepthMask(GL_TRUE);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glDepthMask(GL_FALSE);
}
