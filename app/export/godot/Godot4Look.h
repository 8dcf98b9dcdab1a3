#pragma once

// What Godot 4's own nodes cannot say goes into a resource in their metadata, which the add-on reads. The add-on's
// look.gd and lens.gd describe the properties, and have their defaults.

#include "app/export/godot/GodotProject.h"
#include "render/plan/Plan.h"

namespace standee::godot {

constexpr const char* lookProperty = "metadata/_standee_look";

/// The expression that refers to a resource with one of the add-on's scripts.
std::string addonResource(ResourceFile& file, const std::string& script, const Properties& properties);
/// The node's metadata with this look.
Properties withLook(ResourceFile& file, const Properties& look);

/// Its layer, its place in the drawing order, and its anchor.
Properties orderLook(const Stage& stage, Slot slot);
/// What the sprite's keys say, whatever its picture.
Properties spriteLook(const Sprite& sprite, const Item& item);
Properties modelLook(const Model& model, const Item& item);

/// Godot 4 needs a positive near plane. An orthographic camera without one is moved back by this distance.
double cameraPullbackOf(const Node& node);
/// The camera's metadata.
Properties withLens(ResourceFile& file, const Node& node, glm::ivec2 resolution);

} // namespace standee::godot
