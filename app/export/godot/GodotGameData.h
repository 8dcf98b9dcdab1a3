#pragma once

// Writes classes, fields, paths and the player, in the form that game_data.gd reads in both versions of Godot.

#include "app/export/Target.h"
#include "app/export/godot/GodotText.h"

namespace standee::godot {

/// Whether any level or prefab has a class, a player, a reference, a list, a shape, a path or a text.
bool hasGameData(const ExportSource& source);

/// The groups that the node is in: that of its class, if it has one.
std::vector<std::string> groupsOf(const Node& node);

/// The node's properties as metadata, each of the type that its field has. With `withGameData`, there is also
/// gameDataKey, which says what the node is and which metadata holds each field. `scene` is the level's, or that of one
/// of its prefabs.
Properties metadataOf(Version version, const ExportLevel& level, const Scene& scene, Slot slot, bool withGameData,
                      std::vector<Loss>& losses);

/// The `curve` of a Path or a Path3D.
Properties curveOf(const Path& path, ResourceFile& file);

/// The `player` and `top_down` of a level's root. `script` is the path of player.gd.
Properties playerOf(const Header& header, ResourceFile& file, const std::string& script);

} // namespace standee::godot
