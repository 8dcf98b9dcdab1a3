#pragma once

#include "core/bake/BakedPrefab.h"

namespace standee {

/// Makes the texts of a flattened level, and of its prefabs, independent of their fonts. The fonts and the images of
/// single glyphs give way to one atlas for each GlyphStyle, which the texts and their sprites then name. An atlas has
/// printable ASCII, the `characters` of its font, and the `text` and `characters` of every text in that font.
void gatherGlyphAtlases(Scene& level, std::vector<BakedPrefab>& prefabs, const AssetLibrary& assets);

} // namespace standee
