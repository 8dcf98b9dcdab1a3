#pragma once

// The sun, lamps and fog as Godot 4's own nodes and settings. They light the user's meshes, and the add-on reads them.

#include "app/export/godot/GodotProject.h"

namespace standee::godot {

/// Of a DirectionalLight3D.
Properties sunProperties(const Light& light, const ExportOptions& options);
/// Of an OmniLight3D.
Properties lampProperties(const Lamp& lamp);
/// Of the camera's Environment.
Properties environmentProperties(const Camera& camera, const Header& header, const ExportOptions& options);
/// Of the add-on's node.
Properties stageLightProperties(const Header& header, const ExportOptions& options);

} // namespace standee::godot
