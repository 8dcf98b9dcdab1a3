#pragma once

#include "render/check/Scan.h"

namespace standee {

/// The least difference that a 24-bit depth buffer can tell at this depth.
double depthResolution(double depth, const View& view);
/// What the depth buffer holds for this depth, from −1 to 1. Cameras that share the buffer compare these.
double bufferDepth(double depth, const View& view);

/// Which of one camera's draws hide the others, at each point of a lattice.
class Coverage {
public:
    /// A place in the plan's draws.
    using Rank = int32_t;
    static constexpr Rank none = -1;

    struct Point {
        /// Of the nearest solid.
        double depth = std::numeric_limits<double>::infinity();
        glm::vec3 normal{0};
        Rank solid = none;
        /// Another solid, in one plane with the nearest.
        Rank rival = none;
        /// The last sprite of the later passes that is drawn here and lets next to nothing through.
        Rank cover = none;
    };

    Coverage(const Stage& stage, Plan plan, const Lattice& lattice);

    const Plan& plan() const { return m_plan; }
    const Lattice& lattice() const { return m_lattice; }
    const Point& operator[](size_t point) const { return m_points[point]; }
    Slot slotOf(Rank rank) const { return m_plan.draws[rank].slot; }

    /// Whether the depth test drops a fragment of this pass.
    bool isBehindSolid(size_t point, Pass pass, double depth) const;
    /// The draw that hides a fragment of the given one, or none.
    Rank hiderOf(size_t point, Rank rank, double depth) const;
    /// Nothing of it is left to see.
    bool isHidden(Rank rank) const { return m_hidden[rank]; }

private:
    void addSolid(const Stage& stage, Rank rank);
    void addCover(const Stage& stage, Rank rank);

    Plan m_plan;
    Lattice m_lattice;
    std::vector<Point> m_points;
    std::vector<bool> m_hidden;
};

} // namespace standee
