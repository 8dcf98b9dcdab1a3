#include "core/terrain/NewTerrain.h"

#include "core/edit/SceneConventions.h"
#include "core/scene/Placement.h"

namespace standee {

double suitableCell(const SceneTree& scene, const Sheet& sheet) {
    if (!isTopDown(scene) && sheet.filter() != Filter::Nearest)
        return 1;
    return std::max(roundOffNoise(sheet.pictures().front().size().x / sheet.pixelsPerUnit()), 1e-3);
}

Node newTerrain(const SceneTree& scene, std::string name, std::string tileLayerName, double cell) {
    const bool topDown = isTopDown(scene);
    Node node = Node::named(std::move(name), Terrain{.cell = cell,
                                                     .step = topDown ? Terrain().step : cell / 2,
                                                     .flat = topDown,
                                                     .unlit = topDown,
                                                     .tileLayers = {{std::move(tileLayerName)}}});
    if (topDown)
        node.rotation.x = 90;
    else
        node.position.y = terrainClearance;
    if (const LayerId layer = groundLayer(scene).value_or(worldLayer(scene)); layer != 0)
        node.layer = layer;
    return node;
}

} // namespace standee
