#pragma once

#include "render/check/Flood.h"
#include "render/plan/Stage.h"

namespace standee {

/// A node that the player ought to reach: a trigger, or one with a class. It is reached by touching any of its parts.
struct Goal {
    Slot slot = noSlot;
    std::vector<Prism> parts;
    /// Around the parts, on the ground.
    LooseGrid::Box box{};
    /// Its parts are triggers, which must be entered. Anything else need only be within arm's reach.
    bool isTrigger = false;
};

/// In document order. Hidden nodes, cameras with their children, and the player itself are no goals.
std::vector<Goal> goalsIn(const Stage& stage, GroundPlane plane, Slot player);

/// The point of the goal that is nearest to feet at `position`.
Vec3 nearestPointOf(const Goal& goal, const Vec3& position, GroundPlane plane);

/// The goals that a flood has yet to reach.
class OpenGoals {
public:
    /// The world and the goals must outlive it.
    OpenGoals(const CollisionWorld& world, const Body& body, const std::vector<const Goal*>& goals);

    bool empty() const { return m_count == 0; }
    /// In the order in which they were given.
    std::vector<const Goal*> list() const;
    /// Whether a body in the box may be near one.
    bool areNear(const LooseGrid::Box& box) const;
    /// Strikes off those that the body touches from here, or after a short walk toward them.
    void touchFrom(const Vec3& position, MoveBudget& budget);

private:
    struct Part {
        size_t goal;
        const Prism* prism;
    };

    bool touches(const Goal& goal, const Prism& prism, const Vec3& position) const;

    const CollisionWorld& m_world;
    Body m_body;
    /// How near a part the body must be to walk toward it.
    double m_approach;
    /// Null once it is reached.
    std::vector<const Goal*> m_goals;
    size_t m_count;
    std::vector<Part> m_parts;
    /// Holds indices into `m_parts`.
    LooseGrid m_grid;
};

} // namespace standee
