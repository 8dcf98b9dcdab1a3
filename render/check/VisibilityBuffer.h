#pragma once

#include "render/check/Rasterizer.h"

namespace standee {

/// The smallest difference in depth that a 24-bit depth buffer resolves at this depth.
double depthResolution(double depth, const View& view);
/// What the depth buffer holds for this depth, from −1 to 1. Cameras that share the buffer compare these.
double bufferDepth(double depth, const View& view);

/// Which of one camera's draws are in front, at each point of a sample grid.
class VisibilityBuffer {
public:
    /// An index into the plan's draws.
    using DrawIndex = int32_t;
    static constexpr DrawIndex none = -1;

    struct Point {
        /// The depth, normal and draw of the nearest solid.
        double depth = std::numeric_limits<double>::infinity();
        glm::vec3 normal{0};
        DrawIndex solid = none;
        /// Another solid in the same plane as the nearest, with which it z-fights.
        DrawIndex coplanar = none;
        /// The last sprite of the sorted or top pass that is nearly opaque here.
        DrawIndex cover = none;
    };

    VisibilityBuffer(const Stage& stage, Plan plan, const SampleGrid& grid);

    const Plan& plan() const { return m_plan; }
    const SampleGrid& grid() const { return m_grid; }
    const Point& operator[](size_t point) const { return m_points[point]; }
    Slot slotOf(DrawIndex drawIndex) const { return m_plan.draws[drawIndex].slot; }

    /// Whether the depth test drops a fragment of this pass.
    bool isBehindSolid(size_t point, Pass pass, double depth) const;
    /// The draw that hides a fragment of the given one, or none.
    DrawIndex occluderOf(size_t point, DrawIndex drawIndex, double depth) const;
    /// True when the draw is occluded at every point that it covers.
    bool isHidden(DrawIndex drawIndex) const { return m_hidden[drawIndex]; }

private:
    void addSolid(const Stage& stage, DrawIndex drawIndex);
    void addCover(const Stage& stage, DrawIndex drawIndex);

    Plan m_plan;
    SampleGrid m_grid;
    std::vector<Point> m_points;
    std::vector<bool> m_hidden;
};

} // namespace standee
