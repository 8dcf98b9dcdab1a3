#pragma once

#include "app/import/maps/Map.h"

namespace standee::maps {

/// Rectangles that cover the cells of the layer's `values`, each a copy of its value's kind.
std::vector<MapObject> valueRectangles(const MapLayer& layer);

} // namespace standee::maps
