#pragma once

#include "app/export/Bundle.h"

namespace standee::godot {

constexpr const char* addonPath = "res://addons/standee/";

/// Adds a .tres for each image and model, in the form of the add-on's sheet.gd and geometry.gd, and the textures that
/// they use. Gives the name of each .tres by its asset's id.
Result<std::map<std::string, std::string>> addAssets(ExportFiles& files, const ExportSource& source,
                                                     const Bundle& bundle);

} // namespace standee::godot
