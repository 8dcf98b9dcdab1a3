#include "core/assets/Mesh.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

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

} // namespace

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
    for (const Mesh& mesh : m_meshes)
        for (const MeshVertex& vertex : mesh.vertices)
            m_bounds.add(Vec3(vertex.position));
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
