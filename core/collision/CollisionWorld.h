#pragma once

#include "core/collision/HeightField.h"
#include "core/collision/LooseGrid.h"
#include "core/collision/NodeShapes.h"

namespace standee {

/// One prism of a node's shape.
struct Collider {
    NodeId node = 0;
    Prism prism;
    bool climbable = true;
};

/// The shapes of a baked scene, indexed by where they stand. A hidden node has none, and nor has one under a camera.
class CollisionWorld {
public:
    /// Both must outlive it. After either has changed, it must be updated before it is read.
    CollisionWorld(const SceneTree& scene, const AssetLibrary& assets);

    void update(const ChangeSet& changes);

    const SceneTree& scene() const { return m_scene; }
    GroundPlane plane() const { return m_plane; }
    /// Those of one role that may be within `reach` of the point, in the order of their nodes' ids. The shapes of
    /// `ignored` and its descendants are left out.
    std::vector<Collider> around(const Vec2& point, double reach, ShapeRole role, NodeId ignored = 0) const;
    /// The box around each shape, on the ground, in no order.
    std::vector<LooseGrid::Box> footprints() const;

private:
    struct Entry {
        NodeId node = 0;
        ShapeRole role = ShapeRole::Solid;
        bool climbable = true;
        LooseGrid::Box bounds{};
        std::variant<Prism, std::shared_ptr<const HeightField>> body;
    };

    void rebuild();
    void remove(Slot slot);
    void add(Slot slot);

    const SceneTree& m_scene;
    const AssetLibrary& m_assets;
    GroundPlane m_plane;
    std::unique_ptr<NodeShapes> m_shapes;
    std::unordered_map<Slot, Entry> m_entries;
    LooseGrid m_grid;
};

} // namespace standee
