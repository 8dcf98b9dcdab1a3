#include "app/codecs/Shaping.h"

#include <fribidi.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace standee {
namespace {

/// Punctuation, digits and marks have no script of their own, and take that of the letters before them.
std::vector<hb_script_t> scriptsOf(const std::vector<uint32_t>& characters) {
    const auto isOwn = [](hb_script_t script) {
        return script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED && script != HB_SCRIPT_UNKNOWN;
    };
    std::vector<hb_script_t> scripts;
    scripts.reserve(characters.size());
    for (const uint32_t character : characters)
        scripts.push_back(hb_unicode_script(hb_unicode_funcs_get_default(), character));
    const auto firstOwn = std::ranges::find_if(scripts, isOwn);
    hb_script_t current = firstOwn == scripts.end() ? HB_SCRIPT_LATIN : *firstOwn;
    for (hb_script_t& script : scripts)
        script = current = isOwn(script) ? script : current;
    return scripts;
}

/// Appends the glyphs of characters that have one script and one direction. The language is left unset, because
/// HarfBuzz would take it from the locale.
void shapeRun(hb_font_t* font, std::span<const uint32_t> characters, LineRange run, hb_script_t script,
              bool rightToLeft, std::span<const hb_feature_t> features, std::vector<ShapedGlyph>& glyphs) {
    const std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> buffer(hb_buffer_create(), hb_buffer_destroy);
    hb_buffer_set_cluster_level(buffer.get(), HB_BUFFER_CLUSTER_LEVEL_MONOTONE_CHARACTERS);
    hb_buffer_set_flags(buffer.get(), HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
    hb_buffer_add_utf32(buffer.get(), characters.data(), static_cast<int>(characters.size()),
                        static_cast<unsigned>(run.begin), static_cast<int>(run.end - run.begin));
    hb_buffer_set_script(buffer.get(), script);
    hb_buffer_set_direction(buffer.get(), rightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_shape(font, buffer.get(), features.data(), static_cast<unsigned>(features.size()));
    unsigned count = 0;
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer.get(), &count);
    for (unsigned index = 0; index < count; ++index)
        glyphs.push_back({infos[index].codepoint, infos[index].cluster, static_cast<double>(positions[index].x_advance),
                          Vec2(positions[index].x_offset, positions[index].y_offset)});
}

/// A paragraph with the directions that Unicode's bidirectional algorithm gives its characters.
class BidiParagraph {
public:
    explicit BidiParagraph(std::u32string_view text)
        : m_characters(text.begin(), text.end()), m_scripts(scriptsOf(m_characters)), m_types(text.size()),
          m_levels(text.size()), m_visualOrder(text.size()) {
        const auto length = static_cast<FriBidiStrIndex>(text.size());
        std::vector<FriBidiBracketType> brackets(text.size());
        fribidi_get_bidi_types(m_characters.data(), length, m_types.data());
        fribidi_get_bracket_types(m_characters.data(), length, m_types.data(), brackets.data());
        if (fribidi_get_par_embedding_levels_ex(m_types.data(), brackets.data(), length, &m_direction,
                                                m_levels.data()) == 0)
            throw std::bad_alloc();
        std::iota(m_visualOrder.begin(), m_visualOrder.end(), 0);
    }

    /// Each line may be shaped once.
    std::vector<ShapedGlyph> shape(hb_font_t* font, LineRange line) {
        if (fribidi_reorder_line(0, m_types.data() + line.begin, static_cast<FriBidiStrIndex>(line.end - line.begin), 0,
                                 m_direction, m_levels.data() + line.begin, nullptr,
                                 m_visualOrder.data() + line.begin) == 0)
            throw std::bad_alloc();
        std::vector<ShapedGlyph> glyphs;
        for (size_t place = line.begin; place < line.end;) {
            const size_t first = characterAt(place);
            const bool rightToLeft = FRIBIDI_LEVEL_IS_RTL(m_levels[first]) != 0;
            size_t last = first;
            while (++place < line.end && characterAt(place) == (rightToLeft ? last - 1 : last + 1) &&
                   m_levels[characterAt(place)] == m_levels[first] && m_scripts[characterAt(place)] == m_scripts[first])
                last = characterAt(place);
            shapeRun(font, m_characters, {std::min(first, last), std::max(first, last) + 1}, m_scripts[first],
                     rightToLeft, {}, glyphs);
        }
        return glyphs;
    }

private:
    size_t characterAt(size_t place) const { return static_cast<size_t>(m_visualOrder[place]); }

    std::vector<uint32_t> m_characters;
    std::vector<hb_script_t> m_scripts;
    std::vector<FriBidiCharType> m_types;
    std::vector<FriBidiLevel> m_levels;
    /// For each place from the left of its line, the index of the character there.
    std::vector<FriBidiStrIndex> m_visualOrder;
    FriBidiParType m_direction = FRIBIDI_PAR_ON;
};

} // namespace

std::vector<std::vector<ShapedGlyph>> shapeLines(hb_font_t* font, std::u32string_view paragraph,
                                                 std::span<const LineRange> lines) {
    std::vector<std::vector<ShapedGlyph>> shaped(lines.size());
    if (paragraph.empty())
        return shaped;
    BidiParagraph bidi(paragraph);
    std::ranges::transform(lines, shaped.begin(), [&](LineRange line) { return bidi.shape(font, line); });
    return shaped;
}

int kerningOfPair(hb_font_t* font, char32_t first, char32_t second) {
    const std::vector<uint32_t> pair{first, second};
    constexpr unsigned end = HB_FEATURE_GLOBAL_END;
    const auto widthWith = [&](uint32_t kerning) {
        // A game draws one glyph for each character, so ligatures and alternates are turned off.
        const std::array<hb_feature_t, 4> features{{{HB_TAG('k', 'e', 'r', 'n'), kerning, 0, end},
                                                    {HB_TAG('l', 'i', 'g', 'a'), 0, 0, end},
                                                    {HB_TAG('c', 'l', 'i', 'g'), 0, 0, end},
                                                    {HB_TAG('c', 'a', 'l', 't'), 0, 0, end}}};
        std::vector<ShapedGlyph> glyphs;
        shapeRun(font, pair, {0, 2}, scriptsOf(pair).front(), false, features, glyphs);
        double width = 0;
        for (const ShapedGlyph& glyph : glyphs)
            width += glyph.advance;
        return static_cast<int>(width);
    };
    return widthWith(1) - widthWith(0);
}

} // namespace standee
