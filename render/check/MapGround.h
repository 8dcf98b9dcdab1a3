#pragma once

#include "core/collision/CollisionWorld.h"
#include "render/plan/Quad.h"

namespace standee {

/// Where the map is: on a terrain's cells, on the models and flat sprites that are drawn, and on solid shapes.
class MapGround {
public:
    /// Both must outlive it. `player` and its descendants are no ground.
    MapGround(const Stage& stage, const CollisionWorld& world, Slot player);

    bool hasTerrain() const { return !m_terrains.empty(); }
    /// Whether there is ground under feet that are at this position.
    bool bears(const Vec3& position) const;
    /// Around all of the ground that is drawn.
    const Bounds& bounds() const { return m_bounds; }

private:
    /// Empty unless the node can be ground.
    Bounds boundsOfFloor(Slot slot) const;
    bool isOnFloor(Slot slot, const Vec3& position) const;

    const Stage& m_stage;
    const CollisionWorld& m_world;
    std::optional<LayerId> m_groundLayer;
    std::vector<std::pair<const Terrain*, Placement>> m_terrains;
    LooseGrid m_floors;
    Bounds m_bounds;
};

/// The box's shadow on the ground.
LooseGrid::Box footprintOf(const Bounds& bounds, GroundPlane plane);

} // namespace standee
