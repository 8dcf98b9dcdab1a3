#include "app/export/light/Faces.h"

#include <algorithm>

namespace standee::baking {
namespace {

/// Far from the origin, floats may be too coarse for an edge to become any shorter.
constexpr int mostHalvings = 20;

MeshVertex midpointOf(const MeshVertex& one, const MeshVertex& other) {
    return {(one.position + other.position) / 2.F, (one.normal + other.normal) / 2.F, (one.uv + other.uv) / 2.F,
            (one.color + other.color) / 2.F};
}

bool areAlike(const MeshVertex& one, const MeshVertex& other, float size) {
    return glm::distance(one.position, other.position) <= 1e-5F * size && glm::distance(one.uv, other.uv) < 1e-6F &&
           glm::distance(one.normal, other.normal) < 1e-4F && glm::distance(one.color, other.color) < 1e-4F;
}

Face triangleAt(const Mesh& mesh, size_t first, size_t turn) {
    Face face;
    for (size_t corner = 0; corner < 3; ++corner)
        face.corners.at(corner) = mesh.vertices[mesh.indices[first + (corner + turn) % 3]];
    return face;
}

/// The triangle whose indices start at `first`, together with the next where they make a parallelogram.
Face faceAt(const Mesh& mesh, size_t first) {
    for (size_t turns = 0; first + 5 < mesh.indices.size() && turns < 9; ++turns) {
        const auto indexOf = [&](size_t start, size_t corner) { return mesh.indices[start + corner % 3]; };
        const auto positionOf = [&](size_t start, size_t corner) {
            return mesh.vertices[indexOf(start, corner)].position;
        };
        const size_t own = turns / 3, next = turns % 3;
        if (positionOf(first, own + 1) != positionOf(first + 3, next + 2) ||
            positionOf(first, own + 2) != positionOf(first + 3, next + 1))
            continue;
        Face face = triangleAt(mesh, first, own);
        const auto& near = face.corners;
        const auto far = triangleAt(mesh, first + 3, next).corners;
        const float size = glm::distance(near[1].position, near[2].position);
        if (areAlike(near[1], far[2], size) && areAlike(near[2], far[1], size) &&
            areAlike(midpointOf(near[0], far[0]), midpointOf(near[1], near[2]), size))
            return {{near[0], near[1], near[2], far[0]}, 4};
    }
    return triangleAt(mesh, first, 0);
}

/// Whether an edge is halved depends on that edge alone, so neighbours leave no cracks between them.
struct FaceSplitter {
    const Mat3& basis;
    double longest;
    const std::function<bool(const Face&)>& visit;

    bool split(Face face, int halvings) const {
        auto& corners = face.corners;
        const auto length = [&](size_t from, size_t to) {
            return glm::length(basis * Vec3(corners.at(to).position - corners.at(from).position));
        };
        const std::array lengths{length(0, 1), face.cornerCount == 3 ? length(1, 2) : 0, length(2, 0)};
        const auto edge = std::ranges::max_element(lengths);
        if (!(*edge > longest) || halvings == mostHalvings)
            return visit(face);
        const auto halve = [&](Face& other, size_t from, size_t to) {
            corners.at(to) = other.corners.at(from) = midpointOf(corners.at(from), corners.at(to));
        };
        Face other = face;
        const auto from = static_cast<size_t>(edge - lengths.begin());
        halve(other, from, (from + 1) % 3);
        if (face.cornerCount == 4)
            halve(other, from == 0 ? 2 : 3, from == 0 ? 3 : 1);
        return split(face, halvings + 1) && split(other, halvings + 1);
    }
};

} // namespace

std::array<Vec3, 2> Face::edges() const {
    return {corners[1].position - corners[0].position, corners[2].position - corners[0].position};
}

std::array<Vec2, 2> Face::uvEdges() const {
    return {corners[1].uv - corners[0].uv, corners[2].uv - corners[0].uv};
}

MeshVertex Face::at(const Vec2& point) const {
    glm::vec2 inside = glm::clamp(point, 0., 1.);
    if (!contains(inside))
        inside /= inside.x + inside.y;
    const auto along = [this](auto member, const glm::vec2& steps) {
        const auto& start = corners[0].*member;
        return start + (corners[1].*member - start) * steps.x + (corners[2].*member - start) * steps.y;
    };
    return {along(&MeshVertex::position, point), along(&MeshVertex::normal, inside), along(&MeshVertex::uv, point),
            along(&MeshVertex::color, inside)};
}

Vec3 Face::interpolate(const std::array<Vec3, 4>& values, const Vec2& point) const {
    if (cornerCount == 3 || point.x + point.y <= 1)
        return values[0] + (values[1] - values[0]) * point.x + (values[2] - values[0]) * point.y;
    return values[3] + (values[2] - values[3]) * (1 - point.x) + (values[1] - values[3]) * (1 - point.y);
}

void Face::appendTo(Mesh& mesh) const {
    const auto first = static_cast<uint32_t>(mesh.vertices.size());
    mesh.vertices.insert(mesh.vertices.end(), corners.begin(), corners.begin() + static_cast<ptrdiff_t>(cornerCount));
    mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2});
    if (cornerCount == 4)
        mesh.indices.insert(mesh.indices.end(), {first + 3, first + 2, first + 1});
}

void forEachFace(const Mesh& mesh, const Mat3& basis, double longest, const std::function<bool(const Face&)>& visit) {
    const FaceSplitter splitter{basis, longest, visit};
    for (size_t first = 0; first + 2 < mesh.indices.size();) {
        const Face face = faceAt(mesh, first);
        if (!splitter.split(face, 0))
            return;
        first += face.cornerCount == 4 ? 6 : 3;
    }
}

} // namespace standee::baking
