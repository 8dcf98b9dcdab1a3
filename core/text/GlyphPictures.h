#pragma once

#include "core/scene/Header.h"
#include "core/scene/Node.h"
#include "core/text/Font.h"

#include <compare>

namespace standee {

/// All that decides how a text's glyphs are rasterised. Texts with the same style share their pictures.
struct GlyphStyle {
    /// The id of a font asset, or empty for the built-in font.
    std::string font;
    /// The height of a line, in texels.
    int resolution = 0;
    /// In halves of a texel.
    int outline = 0;
    Filter filter = Filter::Linear;

    /// `fontAsset` is null for the built-in font.
    static GlyphStyle of(const TextBlock& text, const Asset* fontAsset);
    /// An image asset with this style's sampling and no pictures yet. Its id describes the style.
    Asset emptyAsset() const;
    auto operator<=>(const GlyphStyle&) const = default;
};

/// A glyph's frames: none if it has no ink, and otherwise its own and then that of its outline, if the style has one.
/// Each covers the whole of its image, and has the pen as its pivot.
std::vector<std::pair<Frame, Image>> drawGlyph(const Font& font, GlyphIndex glyph, const GlyphStyle& style,
                                               const std::string& frameName);

/// The code point in decimal. A game finds a character's frame by this name.
std::string frameNameOfCharacter(char32_t character);
/// That of its character, or `glyph N` if it has none.
std::string frameNameOfGlyph(const Font& font, GlyphIndex glyph);

/// Gives the asset these frames, and one image that holds them all.
void setFrames(Asset& asset, std::vector<std::pair<Frame, Image>> pictures);

} // namespace standee
