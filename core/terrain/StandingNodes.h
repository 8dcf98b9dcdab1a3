#pragma once

#include "core/edit/Selection.h"
#include "core/edit/Transaction.h"
#include "core/terrain/CellShapes.h"
#include "core/terrain/Surface.h"

#include <map>

namespace standee {

/// The nodes and the points of paths that stand on a terrain, so that they can move with its heights.
///
/// A node stands on it when its origin is on the ground. One that is higher up counts too if it is in the same cell or
/// the same group as one that stands, so a stack of crates and a house with a roof stay whole.
class StandingNodes {
public:
    /// Takes the terrain's node as it is before the edit. It takes time in proportion to the scene's nodes.
    StandingNodes(const SceneTree& scene, NodeId terrain, Ground ground);

    /// Moves them by as much as `after` is higher. The scene's other nodes must be as they were at the start.
    void follow(Transaction& transaction, const Terrain& after) const;
    /// Hides the wide floors under which `after` has sunk, because they would cover the hollow. True if it hid any.
    bool hideFloorsOver(Transaction& transaction, const Terrain& after) const;

private:
    struct Foot {
        NodeId id = 0;
        /// Of a path's point.
        std::optional<size_t> point;
        /// In the terrain's space.
        Vec3 at{0};
    };
    struct Floor {
        NodeId id = 0;
        /// In the terrain's space.
        Vec3 middle{0};
        double reach = 0;
    };

    void collect(const SceneTree& scene, Slot parent, const Placement& parentPlacement, std::vector<Foot>& raised);
    /// How far the point is above the terrain.
    double clearanceOf(const Vec3& local) const;
    bool isOnGround(const Vec3& local) const;
    Vec3 toLocal(const Vec3& world) const { return m_ground.placement.stepToLocal(world - m_ground.placement.origin); }
    void add(const Foot& foot) { m_feet[cellAt(m_ground.terrain(), foot.at)].push_back(foot); }

    Slot m_terrain;
    Ground m_ground;
    std::map<Cell, std::vector<Foot>, RowOrder> m_feet;
    std::vector<Floor> m_floors;
};

} // namespace standee
