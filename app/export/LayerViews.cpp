#include "app/export/LayerViews.h"

#include <algorithm>

namespace standee {

std::vector<View> layerViews(const Stage& stage, const std::vector<Slot>& cameras, const Camera& fallback) {
    std::vector<View> views(limits::layers, View(fallback, {}, stage.frameSize()));
    for (const Layer& layer : stage.scene().header().layers) {
        const auto first = std::ranges::find_if(cameras, [&](Slot camera) {
            return (stage.scene()[camera].as<Camera>()->cullingMask & layerBit(layer.id)) != 0;
        });
        if (first != cameras.end())
            views[layer.id] = viewOf(stage, *first);
    }
    return views;
}

} // namespace standee
