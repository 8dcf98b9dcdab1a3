#pragma once

#include "render/plan/Quad.h"

namespace standee {

/// The height of a text's line when it is put on the HUD.
constexpr double hudLinePixels = 32;

/// The size of a text's lines in its own units, and where its origin is among them.
SpriteShape textShape(const TextBlock& text, const AssetLibrary& assets);
/// The size in pixels at which a text is put on the HUD.
Vec2 hudTexelsOf(const TextBlock& text, const AssetLibrary& assets);

/// A text node that says "Text", with an outline so that it can be read on any background.
Node newText(const AssetLibrary& assets);

} // namespace standee
