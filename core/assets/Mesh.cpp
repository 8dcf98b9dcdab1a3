#include "core/assets/Mesh.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace standee {
namespace {

/// A unit square, counter-clockwise from the side that its normal points to.
void addFace(Mesh& mesh, const glm::vec3& centre, const glm::vec3& normal) {
    const glm::vec3 across(normal.y, normal.z, normal.x), up = glm::cross(normal, across);
    const auto first = static_cast<uint32_t>(mesh.vertices.size());
    for (const glm::vec2 corner : {glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(1, 1), glm::vec2(0, 1)})
        mesh.vertices.push_back({centre + (corner.x - 0.5F) * across + (corner.y - 0.5F) * up, normal, corner});
    for (const uint32_t corner : {0, 1, 2, 0, 2, 3})
        mesh.indices.push_back(first + corner);
}

/// Zero when it has no direction.
glm::vec3 unitOrZero(const Vec3& vector) {
    const double length = glm::length(vector);
    return std::isfinite(length) && length > 0 ? vector / length : Vec3(0);
}

} // namespace

Mesh posed(Mesh mesh, const glm::dmat4& world, const std::vector<glm::dmat4>& skinning) {
    for (size_t index = 0; index < mesh.vertices.size(); ++index) {
        MeshVertex& vertex = mesh.vertices[index];
        const double weight = skinning.empty() ? 0 : skinning[index][3][3];
        const glm::dmat4 matrix = weight > 0 ? skinning[index] / weight : world;
        vertex.position = matrix * Vec4(vertex.position, 1);
        vertex.normal = unitOrZero(Vec3(vertex.normal) * glm::inverse(Mat3(matrix)));
    }
    constexpr uint32_t unused = ~uint32_t{0};
    const size_t second = glm::determinant(Mat3(world)) < 0 ? 2 : 1;
    std::vector<uint32_t> places(mesh.vertices.size(), unused);
    Mesh result{.material = std::move(mesh.material)};
    for (size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
        const std::array corners{mesh.indices[first], mesh.indices[first + second], mesh.indices[first + 3 - second]};
        const auto at = [&](size_t corner) { return Vec3(mesh.vertices[corners[corner]].position); };
        const Vec3 across = glm::cross(at(1) - at(0), at(2) - at(0));
        if (!std::isfinite(glm::length(across)))
            continue;
        for (const uint32_t corner : corners) {
            const bool isFlat = mesh.vertices[corner].normal == glm::vec3(0);
            if (isFlat || places[corner] == unused) {
                places[corner] = static_cast<uint32_t>(result.vertices.size());
                result.vertices.push_back(mesh.vertices[corner]);
            }
            if (isFlat)
                result.vertices.back().normal = across == Vec3(0) ? glm::vec3(0, 1, 0) : unitOrZero(across);
            result.indices.push_back(places[corner]);
        }
    }
    return result;
}

void Bounds::add(const Vec3& point) {
    min = glm::min(min, point);
    max = glm::max(max, point);
}

void Bounds::add(const Bounds& other) {
    min = glm::min(min, other.min);
    max = glm::max(max, other.max);
}

std::array<Vec3, 8> Bounds::corners() const {
    std::array<Vec3, 8> points{};
    for (size_t index = 0; index < points.size(); ++index)
        points[index] = {(index & 1) ? max.x : min.x, (index & 2) ? max.y : min.y, (index & 4) ? max.z : min.z};
    return points;
}

Geometry::Geometry(std::vector<Mesh> meshes) : m_meshes(std::move(meshes)) {
    for (const Mesh& mesh : m_meshes) {
        (mesh.material.alphaMode == AlphaMode::Translucent ? m_hasTranslucentMesh : m_hasSolidMesh) = true;
        for (const MeshVertex& vertex : mesh.vertices)
            m_bounds.add(Vec3(vertex.position));
    }
}

Geometry::Geometry(const Bounds& bounds, bool isTranslucent, std::function<std::vector<Mesh>()> build)
    : m_build(std::move(build)), m_bounds(bounds), m_hasTranslucentMesh(isTranslucent), m_hasSolidMesh(!isTranslucent) {
}

Geometry Geometry::box(Color color) {
    Mesh mesh;
    mesh.material.baseColor = color.unit();
    for (int axis = 0; axis < 3; ++axis)
        for (const float side : {-1.F, 1.F}) {
            glm::vec3 normal(0);
            normal[axis] = side;
            addFace(mesh, glm::vec3(0, 0.5F, 0) + normal / 2.F, normal);
        }
    return Geometry({std::move(mesh)});
}

Geometry Geometry::plane() {
    Mesh mesh;
    addFace(mesh, glm::vec3(0), {0, 1, 0});
    return Geometry({std::move(mesh)});
}

} // namespace standee
