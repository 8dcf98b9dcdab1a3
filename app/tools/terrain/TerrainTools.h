#pragma once

#include "app/tools/Tool.h"
#include "app/tools/terrain/TerrainSettings.h"

namespace standee {

/// The tools that paint tiles, and then those that shape heights. `settings` must outlive them.
std::vector<std::unique_ptr<Tool>> terrainTools(TerrainSettings& settings);

/// Whether the tool puts the brush's tiles down.
bool paintsWithBrush(const Tool& tool);

} // namespace standee
