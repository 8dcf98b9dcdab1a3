#pragma once

#include "app/import/maps/tiled/Reading.h"

namespace standee::tiled {

/// The terrain sets of a `tileset` element, whose tiles have been read. There is an auto-tile for each terrain against
/// each other one that it has a border with.
std::vector<Autotile> readAutotiles(Reading& reading, const Element& element, const MapTileset& tileset);

} // namespace standee::tiled
