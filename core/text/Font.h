#pragma once

#include "core/assets/Image.h"

#include <span>

namespace standee {

/// A glyph's number in its font. 0 is the box that stands for a character that the font lacks.
using GlyphIndex = uint32_t;

/// The characters of a paragraph from `begin` up to, but not including, `end`.
struct LineRange {
    size_t begin = 0;
    size_t end = 0;
    bool operator==(const LineRange&) const = default;
};

struct ShapedGlyph {
    GlyphIndex index = 0;
    /// Where in the paragraph the first character that it shows is.
    size_t character = 0;
    double advance = 0;
    /// From the pen to where it is drawn.
    Vec2 offset{0, 0};
};

struct GlyphBitmap {
    /// White, with the coverage as its alpha. It has no texels for a glyph without ink, such as a space.
    Image image;
    /// In texels from the image's bottom left corner.
    glm::ivec2 pen{0, 0};
};

/// A typeface, which the host reads from a file. Lengths are in lines: its ascent and descent add up to 1. Results
/// depend on the file alone, and any thread may ask for them.
class Font {
public:
    virtual ~Font() = default;

    virtual double ascent() const = 0;
    /// 0 when the font lacks it.
    virtual GlyphIndex glyphOf(char32_t character) const = 0;
    /// The lowest character that has this glyph. 0 for a glyph that only shaping reaches, such as a joined letter.
    virtual char32_t characterOf(GlyphIndex glyph) const = 0;
    virtual double advance(GlyphIndex glyph) const = 0;
    /// What is added to the first character's advance when the second follows it.
    virtual double kerning(char32_t first, char32_t second) const = 0;
    /// The glyphs of each of the paragraph's lines from left to right, whichever way its scripts run.
    virtual std::vector<std::vector<ShapedGlyph>> shape(std::u32string_view paragraph,
                                                        std::span<const LineRange> lines) const = 0;
    /// A line is `resolution` texels high. The glyph grows by `outline` texels on every side.
    virtual GlyphBitmap rasterize(GlyphIndex glyph, int resolution, double outline) const = 0;
};

} // namespace standee
