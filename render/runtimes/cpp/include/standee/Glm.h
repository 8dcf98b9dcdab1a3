#pragma once

// Conversions for a game that uses GLM. They give floats, unless another type is named: toGlm<double>(position).

#include <glm/glm.hpp>
#include <standee/Runtime.h>

namespace standee::runtime {

template <class T = float, std::size_t size>
    requires(size >= 2 && size <= 4)
glm::vec<static_cast<glm::length_t>(size), T> toGlm(const std::array<double, size>& numbers) {
    glm::vec<static_cast<glm::length_t>(size), T> vector(0);
    for (std::size_t index = 0; index < size; ++index)
        vector[static_cast<glm::length_t>(index)] = static_cast<T>(numbers[index]);
    return vector;
}

template <class T = float>
glm::mat<4, 4, T> toGlm(const Matrix& numbers) {
    glm::mat<4, 4, T> matrix(0);
    for (glm::length_t index = 0; index < 16; ++index)
        matrix[index / 4][index % 4] = static_cast<T>(numbers[static_cast<std::size_t>(index)]);
    return matrix;
}

/// A Vec2, Vec3 or Vec4.
template <glm::length_t size, class T, glm::qualifier qualifier>
std::array<double, static_cast<std::size_t>(size)> fromGlm(const glm::vec<size, T, qualifier>& vector) {
    std::array<double, static_cast<std::size_t>(size)> numbers{};
    for (glm::length_t index = 0; index < size; ++index)
        numbers[static_cast<std::size_t>(index)] = static_cast<double>(vector[index]);
    return numbers;
}

template <class T, glm::qualifier qualifier>
Matrix fromGlm(const glm::mat<4, 4, T, qualifier>& matrix) {
    Matrix numbers{};
    for (glm::length_t index = 0; index < 16; ++index)
        numbers[static_cast<std::size_t>(index)] = static_cast<double>(matrix[index / 4][index % 4]);
    return numbers;
}

} // namespace standee::runtime
