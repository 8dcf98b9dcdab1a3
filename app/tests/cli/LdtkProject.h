#pragma once

// Writes small LDtk projects, with only the keys that a reader needs.

#include "app/tests/cli/Cli.h"

namespace standee::test::ldtk {

constexpr Color yellow{255, 255, 0}, background{0x20, 0x30, 0x40};

/// Two tiles of 8 × 8. The first is red. The second is green, with a blue texel at its top left and a clear bottom
/// half.
inline std::string tilesImage() {
    Image image({16, 8});
    for (size_t index = 0; index < image.texels.size(); ++index)
        image.texels[index] = index % 16 < 8 ? red : index == 8 ? blue : index < 64 ? green : transparent;
    return tgaFile(image);
}

inline std::string tile(int x, int y, int id, const std::string& more = {}) {
    return R"({"px": [)" + std::to_string(x) + ", " + std::to_string(y) + R"(], "src": [)" + std::to_string(id * 8) +
           R"(, 0], "t": )" + std::to_string(id) + more + '}';
}

/// Of 4 × 2 cells. `uid` is 10, 11 or 12.
inline std::string layer(const std::string& name, const std::string& type, int uid, const std::string& members) {
    return R"({"__identifier": ")" + name + R"(", "__type": ")" + type +
           R"(", "__cWid": 4, "__cHei": 2, "__gridSize": 8, "layerDefUid": )" + std::to_string(uid) + ",\n" + members +
           '}';
}

inline std::string tileLayer(const std::string& tiles, const std::string& more = {}) {
    return layer("Paint", "Tiles", 11, R"("__tilesetDefUid": 1, "gridTiles": [)" + tiles + ']' + more);
}

inline std::string entityLayer(const std::string& entities) {
    return layer("Things", "Entities", 10, R"("entityInstances": [)" + entities + ']');
}

/// Of 32 × 16 pixels.
inline std::string level(const std::string& name, const std::string& layers) {
    return R"({"identifier": ")" + name + R"(", "iid": ")" + name +
           R"(", "pxWid": 32, "pxHei": 16, "__bgColor": "#203040", "layerInstances": [)" + '\n' + layers + "]}";
}

/// Its tileset is tiles.tga. The entity 20 is a door with fields, and 21 a sign whose picture is drawn in `signMode`.
inline std::string project(const std::string& levels, const std::string& signMode = "Stretch") {
    return R"({"defaultGridSize": 8, "defs": {
 "tilesets": [{"identifier": "Tiles", "uid": 1, "relPath": "tiles.tga", "pxWid": 16, "pxHei": 8, "tileGridSize": 8}],
 "enums": [{"identifier": "Key", "values": [{"id": "Red"}, {"id": "Blue"}]}],
 "layers": [{"uid": 10}, {"uid": 11, "parallaxFactorX": 0},
  {"uid": 12, "intGridValues": [{"value": 2, "identifier": "wall", "color": "#FFFF00"}, {"value": 1, "identifier": "water", "color": "#0000FF"}]}],
 "entities": [
  {"identifier": "Door", "uid": 20, "color": "#FF8800", "fieldDefs": [
   {"identifier": "to", "__type": "EntityRef", "canBeNull": false},
   {"identifier": "key", "__type": "LocalEnum.Key", "canBeNull": false, "defaultOverride": {"params": ["Red"]}},
   {"identifier": "hits", "__type": "Array<Int>", "min": 0, "max": 9},
   {"identifier": "post", "__type": "Point"}]},
  {"identifier": "Sign", "uid": 21, "resizableX": true, "nineSliceBorders": [1, 1, 1, 1], "tileRenderMode": ")" +
           signMode + "\"}]},\n \"levels\": [\n" + levels + "]}\n";
}

} // namespace standee::test::ldtk
