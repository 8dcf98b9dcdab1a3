#pragma once

#include "app/export/Bundle.h"

namespace standee::godot {

/// The name of each asset's .tres file, by the asset's id.
using AssetFiles = std::map<std::string, std::string>;

/// Adds a .tres for each image and model, in the form of the add-on's sheet.gd and geometry.gd, and the textures that
/// they use. Levels that have the same asset get the same file.
Result<std::map<const ExportLevel*, AssetFiles>> addAssets(ExportFiles& files, const ExportSource& source,
                                                           const Bundle& bundle);

} // namespace standee::godot
