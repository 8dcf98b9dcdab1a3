#pragma once

#include "render/check/Rasterizer.h"

namespace standee {

/// The least difference that a 24-bit depth buffer can tell at this depth.
double depthResolution(double depth, const View& view);
/// What the depth buffer holds for this depth, from −1 to 1. Cameras that share the buffer compare these.
double bufferDepth(double depth, const View& view);

/// Which of one camera's draws hide the others, at each point of a lattice.
class VisibilityBuffer {
public:
    /// A place in the plan's draws.
    using DrawIndex = int32_t;
    static constexpr DrawIndex none = -1;

    struct Point {
        /// Of the nearest solid.
        double depth = std::numeric_limits<double>::infinity();
        glm::vec3 normal{0};
        DrawIndex solid = none;
        /// Another solid, in one plane with the nearest.
        DrawIndex coplanar = none;
        /// The last sprite of the later passes that is drawn here and lets next to nothing through.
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
    /// Nothing of it is left to see.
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
