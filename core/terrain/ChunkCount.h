#pragma once

#include "core/scene/Node.h"

namespace standee {

/// The chunks of all of a terrain's tile layers, which measures the work of writing or baking it. 0 for any other node.
inline size_t tileChunkCount(const Node& node) {
    size_t count = 0;
    if (const auto* terrain = node.as<Terrain>())
        for (const TileLayer& layer : terrain->tileLayers)
            count += layer.tiles.chunks().size();
    return count;
}

} // namespace standee
