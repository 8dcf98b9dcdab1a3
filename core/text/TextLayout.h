#pragma once

// Where a text's glyphs go. Lengths are in lines, from the text's origin, with y upward.

#include "core/scene/Asset.h"
#include "core/scene/Node.h"
#include "core/text/Font.h"

namespace standee {

struct PlacedGlyph {
    /// A GlyphIndex from shapeText, and a code point from layOutText.
    uint32_t glyph = 0;
    /// On the baseline.
    Vec2 pen{0, 0};
};

struct TextLayout {
    std::vector<PlacedGlyph> glyphs;
    /// The width of the longest line, and the height of all lines.
    Vec2 size{0, 0};
    /// The characters that could not be shown, each once, in the order of the text.
    std::u32string missing;
};

/// Where the text's origin is in the rectangle of its lines. (0, 0) is the bottom left, and (1, 1) the top right.
Vec2 originAmongLines(const TextBlock& text);

/// The bake's layout, with the font's ligatures, joined letters and directions.
TextLayout shapeText(const TextBlock& text, const Font& font);

/// A game's layout: one glyph for each character, from left to right. Every runtime has this function, and "Text" in
/// resources/docs/scene-format.md gives its rule.
TextLayout layOutText(const TextBlock& text, const GlyphMetrics& metrics);

} // namespace standee
