#pragma once

// A software rasteriser that samples a plan's draws on a coarse grid, to find out what ends up on the screen.

#include "render/plan/Facing.h"
#include "render/plan/Pick.h"

#include <algorithm>
#include <span>

namespace standee {

/// A rectangle of a frame, in pixels from its top left.
struct ScreenBox {
    Vec2 min{std::numeric_limits<double>::infinity()};
    Vec2 max{-std::numeric_limits<double>::infinity()};

    static ScreenBox ofViewport(const View& view);
    /// Around the part of a convex polygon that is in view.
    static ScreenBox around(std::span<const Vec3> polygon, const View& view);

    bool empty() const { return !(min.x <= max.x && min.y <= max.y); }
    double area() const { return empty() ? 0 : (max.x - min.x) * (max.y - min.y); }
    ScreenBox joined(const ScreenBox& other) const;
    ScreenBox within(const ScreenBox& other) const { return {glm::max(min, other.min), glm::min(max, other.max)}; }
};

/// Around a sprite's quad or a model's box.
ScreenBox screenBoxOf(const Stage& stage, Slot slot, const View& view, double time);

/// Centres of pixels, `cell` apart, each of which stands for the square around it.
class SampleGrid {
public:
    /// The finest grid that has at most about `most` points in the box.
    SampleGrid(const ScreenBox& box, double most);

    size_t size() const { return static_cast<size_t>(m_count.x) * static_cast<size_t>(m_count.y); }
    glm::ivec2 count() const { return m_count; }
    double cell() const { return m_cell; }
    double cellArea() const { return m_cell * m_cell; }
    Vec2 pixelOf(size_t point) const;
    std::optional<size_t> nearest(const Vec2& pixel) const;

    /// `visit` takes a point's index and its pixel.
    void forEachIn(const ScreenBox& box, const auto& visit) const {
        if (box.empty())
            return;
        const glm::ivec2 from = glm::clamp(glm::ceil((box.min - m_first) / m_cell), Vec2(0), Vec2(m_count));
        const glm::ivec2 to = glm::clamp(glm::floor((box.max - m_first) / m_cell) + 1., Vec2(0), Vec2(m_count));
        for (int y = from.y; y < to.y; ++y)
            for (int x = from.x; x < to.x; ++x)
                visit(static_cast<size_t>(y) * m_count.x + x, m_first + Vec2(x, y) * m_cell);
    }

private:
    Vec2 m_first{0};
    double m_cell = 1;
    glm::ivec2 m_count{0};
};

/// Maps pixels back onto the plane of a quad.
class ProjectedPlane {
public:
    ProjectedPlane(const Quad& quad, const View& view);

    /// The quad's u and v at a pixel, and the depth there. They are not numbers when the plane is seen edge-on.
    Vec3 at(const Vec2& pixel) const {
        const Vec3 scaled = m_fromScreen * Vec3(pixel, 1);
        const Vec2 uv = Vec2(scaled) / scaled.z;
        return {uv, glm::dot(m_depths, Vec3(uv, 1))};
    }

private:
    Mat3 m_fromScreen;
    Vec3 m_depths;
};

inline bool isBetweenPlanes(double depth, const View& view) {
    return depth >= view.camera.nearPlane && depth <= view.camera.farPlane;
}

/// Calls `visit` with a mesh, a triangle in the world, and the index in the mesh of the triangle's first corner.
void forEachTriangle(const Stage& stage, Draw draw, const auto& visit) {
    const Placement placed = stage.placement(draw.slot);
    std::vector<Vec3> points;
    for (const Mesh& mesh : stage[draw.slot].drawable.geometry->meshes()) {
        if (passOf(mesh) != draw.pass)
            continue;
        points.clear();
        for (const MeshVertex& vertex : mesh.vertices)
            points.push_back(placed.toWorld(vertex.position));
        for (size_t first = 0; first + 2 < mesh.indices.size(); first += 3)
            visit(mesh,
                  std::array{points[mesh.indices[first]], points[mesh.indices[first + 1]],
                             points[mesh.indices[first + 2]]},
                  first);
    }
}

/// One draw's sample at one point of a grid.
struct Fragment {
    size_t point = 0;
    /// As the depth test has it.
    double depth = 0;
    double opacity = 1;
    /// Of unit length. It may point to either side.
    Vec3 normal{0};
};

/// Calls `onFragment` for each fragment that is not transparent. `earlyTest` is given the point and the depth first,
/// and returns false to skip the fragment before its texel is read.
void rasterize(const Stage& stage, const Plan& plan, Draw draw, const SampleGrid& grid, const auto& earlyTest,
               const auto& onFragment) {
    const View& view = plan.view;
    const Item& item = stage[draw.slot];
    switch (item.drawable.kind()) {
    case DrawKind::None:
        return;
    case DrawKind::Model:
        break;
    case DrawKind::Sprite: {
        const Sprite* sprite = item.drawable.sprite;
        const Quad quad = quadOf(stage, item, view, plan.time);
        const ProjectedPlane plane(quad, view);
        const auto upright = depthNormalOf(stage, item, view);
        const Vec3 normal = upright.value_or(glm::normalize(quad.normal()));
        grid.forEachIn(ScreenBox::around(quad.corners(), view), [&](size_t point, const Vec2& pixel) {
            const Vec3 at = plane.at(pixel);
            if (!(at.x >= 0 && at.y >= 0 && at.x < quad.fill && at.y < 1 && isBetweenPlanes(at.z, view)))
                return;
            const double depth = upright ? uprightDepthOf(quad.at(at), item.origin, *upright, view) : at.z;
            if (!earlyTest(point, depth))
                return;
            if (const double opacity = opacityAt(*sprite, *quad.picture, at); opacity > 0)
                onFragment(Fragment{point, depth, opacity, normal});
        });
        return;
    }
    }
    forEachTriangle(stage, draw, [&](const Mesh& mesh, const std::array<Vec3, 3>& corners, size_t first) {
        const Quad sides{.corner = corners[0], .across = corners[1] - corners[0], .upward = corners[2] - corners[0]};
        const auto uvOf = [&](size_t corner) { return mesh.vertices[mesh.indices[first + corner]].uv; };
        // Most triangles of a fine mesh fall between the points.
        std::optional<ProjectedPlane> plane;
        grid.forEachIn(ScreenBox::around(corners, view), [&](size_t point, const Vec2& pixel) {
            const Vec3 at = (plane ? *plane : plane.emplace(sides, view)).at(pixel);
            if (!(at.x >= 0 && at.y >= 0 && at.x + at.y <= 1 && isBetweenPlanes(at.z, view) && earlyTest(point, at.z)))
                return;
            const glm::vec2 weights(at);
            const glm::vec2 uv = uvOf(0) + (uvOf(1) - uvOf(0)) * weights.x + (uvOf(2) - uvOf(0)) * weights.y;
            if (!isClearAt(mesh.material, uv, view.isSun ? 0.5F : minPickedOpacity))
                onFragment(Fragment{point, at.z, draw.pass == Pass::Solid ? 1 : 0.5, glm::normalize(sides.normal())});
        });
    });
}

} // namespace standee
