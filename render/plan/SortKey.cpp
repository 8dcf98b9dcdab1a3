#include "render/plan/SortKey.h"

namespace standee {

LayerRules::LayerRules(const Header& header, const View& view) {
    directions.fill(Vec3(0));
    for (uint8_t index = 0; const Layer& layer : header.layers) {
        indices.at(layer.id) = index++;
        modes.at(layer.id) = layer.sort;
        if ((view.camera.cullingMask & layerBit(layer.id)) != 0)
            directions.at(layer.id) = sortDirection(layer.sort, view);
    }
}

SortKey sortKeyOf(const Stage& stage, Draw draw, const LayerRules& rules, const View& view, double time) {
    const Item &item = stage[draw.slot], &root = stage[item.sortRoot];
    return {draw.pass, rules.indices.at(item.layer), root.order,
            -sortDistance(stage, root, rules.directions.at(item.layer), view, time), stage.ranks()[draw.slot]};
}

} // namespace standee
