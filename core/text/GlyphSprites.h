#pragma once

// A baked text's first child is a sort group, which holds a sprite for each glyph. They all stand at the text's origin
// and are placed by their pivots, so they turn and scale as one picture.

#include "core/scene/SceneTree.h"

namespace standee {

/// The group, without an id.
Node glyphGroup(int32_t order, double sortOffset);

/// The name of the frame that has the outline of the glyph with this name.
std::string outlineFrameName(const std::string& frame);

/// Gives the sprite the text's facing and colour, which is that of the outline if it shows one.
void styleGlyph(Sprite& sprite, const TextBlock& text);

/// The sprite that shows a frame of an image of glyphs with the pen at `pen`, which is in lines.
Sprite glyphSprite(const TextBlock& text, const Asset& glyphs, const Frame& frame, const Vec2& pen);

/// The text's group of glyphs, or noSlot.
Slot glyphGroupOf(const SceneTree& scene, Slot text);

/// The text whose glyph this sprite is, or noSlot.
Slot textOfGlyph(const SceneTree& scene, Slot sprite);

/// One sprite that covers the pictures of all glyphs of a text. None for a text without ink.
std::optional<Sprite> textBoxSprite(const SceneTree& scene, Slot text);

} // namespace standee
