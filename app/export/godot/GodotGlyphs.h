#pragma once

// What the scripts text.gd of Godot 3 and Godot 4 need in order to change a text.

#include "app/export/godot/GodotText.h"
#include "core/scene/Header.h"

#include <functional>

namespace standee::godot {

using DictionaryMembers = std::vector<std::pair<std::string, std::string>>;

/// The keys that both scripts have.
Properties textProperties(const TextBlock& block);

/// Adds the resource that text_layout.gd reads, and returns the expression that refers to it. `atlas` must have
/// `glyphs`. `pictureOf` gives what the engine's sprite needs to show the frame with this index.
std::string addGlyphTable(ResourceFile& file, Version version, const Asset& atlas,
                          const std::function<DictionaryMembers(size_t frame)>& pictureOf);

/// The atlas of a text. Null for any other node, and for a text whose atlas is not one.
const Asset* atlasOf(const Node& node, const Header& header);

} // namespace standee::godot
