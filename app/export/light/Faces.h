#pragma once

#include "core/assets/Mesh.h"

#include <functional>

namespace standee::baking {

/// A triangle, or two that make a parallelogram. Its point (s, t) lies s of the way from the first corner to the
/// second, and t of the way to the third. So a parallelogram's fourth corner is at (1, 1).
struct Face {
    std::array<MeshVertex, 4> corners;
    size_t cornerCount = 3;

    bool contains(const Vec2& at) const { return cornerCount == 4 || at.x + at.y <= 1; }
    /// The steps of s and t, in the mesh's own space and in its texture.
    std::array<Vec3, 2> edges() const;
    std::array<Vec2, 2> uvEdges() const;
    /// Beyond the face, the position and uv go on, and the normal and colour stay about as they are at its edge.
    MeshVertex at(const Vec2& point) const;
    /// Between the corners' values, as the two triangles are drawn.
    Vec3 interpolate(const std::array<Vec3, 4>& values, const Vec2& point) const;

    void appendTo(Mesh& mesh) const;
};

/// Visits the mesh's faces, which are halved until no edge is longer than `longest` once `basis` has scaled it. It
/// stops when `visit` returns false.
void forEachFace(const Mesh& mesh, const Mat3& basis, double longest, const std::function<bool(const Face&)>& visit);

} // namespace standee::baking
