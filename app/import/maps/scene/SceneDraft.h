#pragma once

#include "app/import/maps/scene/MapNodes.h"
#include "app/import/maps/scene/TilesetAssets.h"

#include <unordered_map>

namespace standee::maps {

/// Thrown when the scene would pass a limit.
struct TooLarge {
    Text cause;
};

/// What a layer has from itself and from the groups around it.
struct LayerSetting {
    Vec2 offset{0, 0};
    Color tint;
    bool visible = true;
    bool additive = false;
};

/// The id of a node that the map has no entry for, from that of its owner and from what tells it apart there.
NodeId idWithin(NodeId owner, std::string_view role, const Vec2& place = {0, 0});

/// A map's scene while it is being made.
struct SceneDraft {
    SceneDraft(const Map& source, MapPose pose);

    /// Throws unless this many more nodes are within the limit.
    void checkRoom(size_t count) const;
    /// `wanted`, or another id if that is 0 or has been given out.
    NodeId claim(NodeId wanted);
    /// Returns the id that the node got.
    NodeId add(Node node, NodeId wanted, NodeId parent);
    /// A sprite of the tile, with the tile's collision as its children. `dress` finishes the sprite's node.
    void addTileSprite(const MapSpace& within, const MapTileUse& use, const Quad& quad, const Vec2& anchor,
                       const LayerSetting& setting, NodeId wanted, NodeId parent,
                       const std::function<void(Node&)>& dress = {});
    void addCollision(const MapSpace& within, const MapTileUse& use, const Quad& quad, NodeId owner, NodeId parent);

    const Map& map;
    MapSpace space;
    TilesetAssets assets;
    std::vector<Node> nodes;
    std::vector<Text> notKept;

private:
    /// For each id that has been given out, how often it was asked for again.
    std::unordered_map<NodeId, uint32_t> m_repeats;
    size_t m_collisionPoints = 0;
};

/// Gives the node the entry's name, class, properties and visibility.
void describe(Node& node, const MapEntry& entry);

} // namespace standee::maps
