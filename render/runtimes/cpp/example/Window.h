#pragma once

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <array>
#include <stdexcept>

/// With its OpenGL context current.
inline GLFWwindow* openWindow(std::array<int, 2> size, const char* title) {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    GLFWwindow* window = glfwCreateWindow(size[0], size[1], title, nullptr, nullptr);
    if (!window)
        throw std::runtime_error("no window with OpenGL 3.3 can be opened");
    glfwMakeContextCurrent(window);
    return window;
}
