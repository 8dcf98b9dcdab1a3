#pragma once

#include "core/text/Font.h"

#include <hb.h>

namespace standee {

/// Font::shape, with lengths in the font's own units.
std::vector<std::vector<ShapedGlyph>> shapeLines(hb_font_t* font, std::u32string_view paragraph,
                                                 std::span<const LineRange> lines);

/// Font::kerning, in the font's own units.
int kerningOfPair(hb_font_t* font, char32_t first, char32_t second);

} // namespace standee
