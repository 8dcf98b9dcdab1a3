#pragma once

#include "app/import/maps/ldtk/LdtkTilesets.h"

namespace standee {

/// Gives the layer, whose `cellSize` and `offset` are set, the tiles of a layer instance. Those that lie wholly outside
/// the map are left out, as LDtk does not draw them.
void readLdtkTiles(const LdtkValue& instance, const LdtkValue& definition, LdtkTilesets& tilesets, MapLayer& layer,
                   Map& map);

/// The values of an IntGrid layer. They are drawn in their colours where the layer has no tileset.
MapValueGrid readLdtkValues(const LdtkValue& instance, const LdtkValue& definition);

/// The layer that shows a level's background image.
MapLayer readLdtkBackground(const LdtkValue& level, glm::ivec2 levelSize, LdtkTilesets& tilesets);

} // namespace standee
