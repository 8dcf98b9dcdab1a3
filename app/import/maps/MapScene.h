#pragma once

#include "app/import/maps/Map.h"
#include "core/scene/Header.h"

namespace standee {

enum class MapPose : uint8_t {
    /// Top-down, in XY.
    Flat,
    /// 2.5D: tile layers lie in XZ, and objects stand on them.
    Standing
};

/// `Scene(header, nodes)` is the whole scene. It has the layers and the two cameras of a new scene, and one group that
/// holds the map, whose pixel (0, 0) is at the origin.
struct MapScene {
    Header header;
    std::vector<Node> nodes;
    /// The map's own list, and then what a scene cannot hold.
    std::vector<Text> notKept;
};

/// A pure function, which is safe on any thread. Paths are written relative to `folder`. The error is that of a limit,
/// and gives the cause alone.
Result<MapScene> sceneOfMap(const Map& map, MapPose pose, const std::filesystem::path& folder);

/// The tileset as an image with frames, clips, auto-tiles and the shapes of its tiles. Its paths are absolute, and one
/// unit is as wide as its first tile. What an asset cannot hold is added to `notKept`.
Asset assetOfTileset(const MapTileset& tileset, std::vector<Text>& notKept);

} // namespace standee
