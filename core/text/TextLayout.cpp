#include "core/text/TextLayout.h"

#include "core/text/Characters.h"

#include <algorithm>
#include <utility>

namespace standee {
namespace {

/// Keeps a line that fits exactly from being wrapped by a rounding error.
constexpr double wrapSlack = 1e-6;

/// How a character moves the pen.
struct Step {
    double advance = 0;
    /// Added before it, unless it starts a line.
    double kerning = 0;
};

struct Line {
    /// Their pens count from the start of the line's baseline.
    std::vector<PlacedGlyph> glyphs;
    double width = 0;
};

/// Where the line that starts at `begin` must end for it to be at most `limit` wide.
size_t endOfLine(std::u32string_view paragraph, const std::vector<Step>& steps, size_t begin, double limit) {
    double pen = 0;
    size_t wordStart = begin;
    bool hasInk = false;
    for (size_t at = begin; at < paragraph.size(); ++at) {
        pen += steps[at].advance + (at > begin ? steps[at].kerning : 0);
        if (paragraph[at] == ' ') {
            wordStart = hasInk ? at + 1 : begin;
            continue;
        }
        if (hasInk && steps[at].advance > 0 && pen > limit + wrapSlack)
            return wordStart > begin ? wordStart : at;
        hasInk = true;
    }
    return paragraph.size();
}

/// At least one line. None has spaces at its end.
std::vector<LineRange> wrap(std::u32string_view paragraph, const std::vector<Step>& steps, const TextBlock& text) {
    std::vector<LineRange> lines;
    for (size_t begin = 0; lines.empty() || begin < paragraph.size();) {
        const size_t next =
            text.width > 0 ? endOfLine(paragraph, steps, begin, text.width / text.height) : paragraph.size();
        size_t end = next;
        while (end > begin && paragraph[end - 1] == ' ')
            --end;
        lines.push_back({begin, end});
        begin = next;
    }
    return lines;
}

void placeLines(TextLayout& layout, const std::vector<Line>& lines, const TextBlock& text, double ascent) {
    const Vec2 origin = originAmongLines(text);
    layout.size.y = 1 + static_cast<double>(lines.size() - 1) * text.lineSpacing;
    const double firstBaseline = (1 - origin.y) * layout.size.y - ascent;
    for (size_t row = 0; row < lines.size(); ++row) {
        layout.size.x = std::max(layout.size.x, lines[row].width);
        const Vec2 start(-origin.x * lines[row].width, firstBaseline - static_cast<double>(row) * text.lineSpacing);
        for (const PlacedGlyph& placed : lines[row].glyphs)
            layout.glyphs.push_back({placed.glyph, start + placed.pen});
    }
}

void noteMissing(TextLayout& layout, char32_t character) {
    if (layout.missing.find(character) == std::u32string::npos)
        layout.missing += character;
}

/// The characters that share a glyph with an earlier one have no advance, so no line starts with them.
std::vector<Step> shapedSteps(const std::u32string& paragraph, const Font& font) {
    std::vector<Step> steps(paragraph.size());
    const LineRange whole{0, paragraph.size()};
    const auto lines = font.shape(paragraph, {&whole, 1});
    for (const ShapedGlyph& glyph : lines.front()) {
        // Shaping folds the kerning into the advance, but it does not count when a line ends between the two.
        const bool isKerned = glyph.advance > 0 && glyph.character + 1 < steps.size();
        const double own = isKerned ? font.advance(glyph.index) : glyph.advance;
        steps[glyph.character].advance += own;
        if (isKerned)
            steps[glyph.character + 1].kerning += glyph.advance - own;
    }
    return steps;
}

} // namespace

Vec2 originAmongLines(const TextBlock& text) {
    const auto share = [](bool isAtStart, bool isAtEnd) { return isAtStart ? 0 : isAtEnd ? 1 : 0.5; };
    return {share(text.align == TextAlign::Left, text.align == TextAlign::Right),
            share(text.verticalAlign == VerticalAlign::Bottom, text.verticalAlign == VerticalAlign::Top)};
}

TextLayout shapeText(const TextBlock& text, const Font& font) {
    TextLayout layout;
    std::vector<Line> lines;
    for (const std::u32string& paragraph : paragraphsOf(text.text)) {
        const std::vector<Step> steps = text.width > 0 ? shapedSteps(paragraph, font) : std::vector<Step>();
        for (const std::vector<ShapedGlyph>& shaped : font.shape(paragraph, wrap(paragraph, steps, text))) {
            Line& line = lines.emplace_back();
            for (const ShapedGlyph& glyph : shaped) {
                if (glyph.index == 0)
                    noteMissing(layout, paragraph[glyph.character]);
                line.glyphs.push_back({glyph.index, Vec2(line.width, 0) + glyph.offset});
                line.width += glyph.advance;
            }
        }
    }
    placeLines(layout, lines, text, font.ascent());
    return layout;
}

TextLayout layOutText(const TextBlock& text, const GlyphMetrics& metrics) {
    const std::u32string carried = codePointsOf(metrics.characters);
    TextLayout layout;
    std::vector<Line> lines;
    for (std::u32string& paragraph : paragraphsOf(text.text)) {
        std::vector<Step> steps(paragraph.size());
        for (size_t at = 0; at < paragraph.size(); ++at) {
            if (carried.find(paragraph[at]) == std::u32string::npos)
                noteMissing(layout, std::exchange(paragraph[at], replacementCharacter));
            if (const size_t index = carried.find(paragraph[at]); index < metrics.advances.size())
                steps[at].advance = metrics.advances[index];
            for (const Vec3& pair : metrics.kerning)
                if (at > 0 && pair.x == paragraph[at - 1] && pair.y == paragraph[at])
                    steps[at].kerning = pair.z;
        }
        for (const LineRange& range : wrap(paragraph, steps, text)) {
            Line& line = lines.emplace_back();
            for (size_t at = range.begin; at < range.end; ++at) {
                line.width += at > range.begin ? steps[at].kerning : 0;
                line.glyphs.push_back({paragraph[at], {line.width, 0}});
                line.width += steps[at].advance;
            }
        }
    }
    placeLines(layout, lines, text, metrics.ascent);
    return layout;
}

} // namespace standee
