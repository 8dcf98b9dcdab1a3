#pragma once

#include "core/assets/AssetLibrary.h"
#include "core/scene/Placement.h"

namespace standee {

struct PlacedShape {
    CollisionShape shape;
    Placement placement;
};

/// The shape that a sprite of this frame or clip has: the frame's, or else the asset's. A clip has that of its first
/// frame. Null when there is none.
const AssetShape* shapeOfImage(const Asset& asset, const std::string& frame, const std::string& clip);

/// Finds a node's shape: its own, or the one that its asset gives it. It must not outlive a change to the header.
class NodeShapes {
public:
    NodeShapes(const Header& header, const AssetLibrary& assets);

    bool hasShape(const Node& node) const { return node.as<CollisionShape>() || assetShapeOf(node); }
    /// `placement` is the node's. A sprite's `size` scales its shape, and its flips mirror it.
    std::optional<PlacedShape> shapeOf(const Node& node, const Placement& placement) const;

private:
    const AssetShape* assetShapeOf(const Node& node) const;

    const AssetLibrary& m_library;
    /// Those that have any shape.
    std::map<std::string, Shared<Asset>> m_assets;
};

} // namespace standee
