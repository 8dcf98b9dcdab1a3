#pragma once

#include "app/import/maps/scene/SceneDraft.h"

namespace standee::maps {

/// A layer's tiles, divided so that the terrain and then the sprites give the map's own picture.
struct SortedTiles {
    /// From the bottom up. There are several where tiles are stacked.
    std::vector<TileLayer> tileLayers;
    /// Those that a terrain cannot show exactly, and those that are drawn over one of them.
    std::vector<const MapPlacedTile*> sprites;
    /// Those of the terrain that have collision.
    std::vector<const MapPlacedTile*> solid;
};

/// `shift` is added to each cell. With a `maxLayers` of 0, all tiles are sprites.
SortedTiles sortTiles(SceneDraft& draft, const MapLayer& layer, const LayerSetting& setting, Cell shift,
                      size_t maxLayers);

/// Where the tile is drawn in its layer.
Quad quadOf(const Map& map, const MapLayer& layer, const MapPlacedTile& placed);

} // namespace standee::maps
