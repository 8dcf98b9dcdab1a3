#pragma once

#include "core/tests/Support.h"

namespace standee::test {

/// A sheet of three cells, in tiles.tga or whatever `path` says. The auto-tile and the clip use only the last two.
inline std::string hillSheet(const std::string& path = "tiles.tga") {
    return R"({"id": "tiles", "type": "image", "path": ")" + path + R"(", "filter": "nearest", "pixelsPerUnit": 8,
        "frames": [{"name": "0", "rect": [0, 0, 8, 8]}, {"name": "1", "rect": [8, 0, 8, 8]}, {"name": "2", "rect": [16, 0, 8, 8]}],
        "clips": [{"name": "waves", "directions": [["2", "1"]]}],
        "autotiles": [{"name": "pond", "kind": "blob", "tiles": {"255": ["1"]}}]})";
}

/// 16 × 16 cells of frame 0, from the origin.
///
/// | Cells | Are |
/// |---|---|
/// | x 10 to 15, z 0 to 5 | a plateau, 2 units high |
/// | x 9, z 0 to 5 | a ramp up to it |
/// | x 0 to 5, z 10 to 15 | a pond, of the auto-tile |
/// | x 13, z 2 | animated |
inline Node hillTerrain(NodeId id) {
    Terrain terrain{.unlit = true, .tileLayers = {{.name = "Ground"}}};
    TileGrid& tiles = terrain.tileLayers.front().tiles;
    for (int z = 0; z < 16; ++z)
        for (int x = 0; x < 16; ++x) {
            tiles.set({x, z}, x < 6 && z >= 10 ? Tile{.asset = "tiles", .autotile = "pond"} : Tile{"tiles", "0"});
            if (x >= 9 && z < 6)
                terrain.heights.set({x, z}, x == 9 ? Corners{0, 4, 0, 4} : levelCorners(4));
        }
    tiles.set({13, 2}, {.asset = "tiles", .clip = "waves"});
    Node node = Node::named("Hills", terrain);
    node.id = id;
    return node;
}

} // namespace standee::test
