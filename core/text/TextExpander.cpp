#include "core/text/TextExpander.h"

#include "core/text/Characters.h"
#include "core/text/GlyphSprites.h"
#include "core/text/TextLayout.h"

#include <algorithm>

namespace standee {
namespace {

constexpr NodeId glyphGroupId = 1;

/// Appends those of the characters that the font lacks and `missing` does not have yet.
void addLacking(std::u32string& missing, const std::string& characters, const Font& font) {
    for (const std::u32string& paragraph : paragraphsOf(characters))
        for (const char32_t character : paragraph)
            if (font.glyphOf(character) == 0 && missing.find(character) == std::u32string::npos)
                missing += character;
}

Text lackingCharacters(const std::string& font, std::u32string_view missing) {
    constexpr size_t mostNamed = 8;
    std::string list;
    for (const char32_t character : missing.substr(0, mostNamed))
        list.append(list.empty() ? "" : ", ").append(mentionOfCharacter(character));
    const Text named = missing.size() > mostNamed ? Text::tr("%1 and %2 more").arg(list).arg(missing.size() - mostNamed)
                                                  : Text::verbatim(list);
    return font.empty() ? Text::tr("the built-in font lacks %1; import a font that has them all").arg(named)
                        : Text::tr("the font \"%1\" lacks %2").arg(font).arg(named);
}

} // namespace

/// What a text was last baked from, and to.
struct TextExpander::Baked {
    TextBlock text;
    int32_t order = 0;
    double sortOffset = 0;
    uint64_t generation = 0;
    std::map<GlyphIndex, GlyphImage> images;
    Expansion expansion;
};

bool TextExpander::expands(const Payload& payload) const {
    const auto* text = std::get_if<TextBlock>(&payload);
    return text && text->atlas.empty();
}

BakeDiagnostics TextExpander::prepare(Header& baked) {
    BakeDiagnostics diagnostics;
    std::map<std::string, LoadedFont> fonts;
    for (const Shared<Asset>& asset : baked.assets) {
        if (asset->type != AssetType::Font)
            continue;
        m_library.loadAhead(asset, m_folder);
        fonts.emplace(asset->id, LoadedFont{asset, m_library.revisionOf(asset->id)});
        std::u32string missing;
        if (const auto font = m_library.font(asset->id); font && !m_library.whyUnreadable(asset->id))
            addLacking(missing, asset->characters, *font);
        if (!missing.empty())
            diagnostics.push_back({Severity::Warning, 0, asset->id, lackingCharacters(asset->id, missing)});
    }
    const auto revision = [](const auto& font) { return font.second.revision; };
    if (!std::ranges::equal(fonts, m_fonts, {}, revision, revision)) {
        ++m_generation;
        m_images.clear();
    }
    m_fonts = std::move(fonts);
    return diagnostics;
}

bool TextExpander::isStale() const {
    return std::ranges::any_of(
        m_fonts, [this](const auto& font) { return m_library.revisionOf(font.first) != font.second.revision; });
}

std::optional<Forecast> TextExpander::forecast(const Payload& payload) {
    const auto& text = std::get<TextBlock>(payload);
    return Forecast{codePointsOf(text.text).size() * (text.outline > 0 ? 2 : 1), 2};
}

Expansion TextExpander::expand(const ExpansionRequest& request) {
    const auto& text = std::get<TextBlock>(request.payload);
    auto baked = std::static_pointer_cast<Baked>(request.memory);
    if (!baked || baked->generation != m_generation || baked->text != text || baked->order != request.site.order ||
        baked->sortOffset != request.site.sortOffset)
        request.memory = baked = bake(text, request.site);
    return baked->expansion;
}

std::shared_ptr<TextExpander::Baked> TextExpander::bake(const TextBlock& text, const Site& site) {
    auto baked = std::make_shared<Baked>(Baked{text, site.order, site.sortOffset, m_generation});
    const auto loaded = m_fonts.find(text.font);
    const GlyphStyle style = GlyphStyle::of(text, loaded == m_fonts.end() ? nullptr : &*loaded->second.asset);
    const std::shared_ptr<const Font> font = m_library.font(style.font);
    if (!font)
        return baked;

    TextLayout layout = shapeText(text, *font);
    addLacking(layout.missing, text.characters, *font);
    if (!layout.missing.empty() && !m_library.whyUnreadable(style.font))
        baked->expansion.warnings.push_back(lackingCharacters(style.font, layout.missing));

    auto piece = std::make_shared<Piece>();
    piece->nodes.emplace_back(glyphGroup(site.order, site.sortOffset)).id = glyphGroupId;
    for (const PlacedGlyph& placed : layout.glyphs)
        if (GlyphImage& image = baked->images[placed.glyph]; !image) {
            image = imageOf(*font, placed.glyph, style);
            if (!(*image)->frames.empty())
                piece->assets.push_back(*image);
        }
    // All outlines come first, so that none covers a neighbouring letter.
    for (const size_t frame : {1, 0})
        for (size_t index = 0; index < layout.glyphs.size(); ++index) {
            const Asset& image = **baked->images.at(layout.glyphs[index].glyph);
            if (frame < image.frames.size())
                piece->nodes.push_back(
                    {.id = glyphGroupId + 1 + 2 * index + frame,
                     .parent = glyphGroupId,
                     .payload = Payload(glyphSprite(text, image, image.frames[frame], layout.glyphs[index].pen))});
        }
    baked->expansion.pieces.push_back(std::move(piece));
    return baked;
}

TextExpander::GlyphImage TextExpander::imageOf(const Font& font, GlyphIndex glyph, const GlyphStyle& style) {
    GlyphImage::weak_type& known = m_images[{style, glyph}];
    GlyphImage image = known.lock();
    if (!image) {
        Asset asset = style.emptyAsset();
        asset.id += " #" + std::to_string(glyph);
        setFrames(asset, drawGlyph(font, glyph, style, frameNameOfGlyph(font, glyph)));
        known = image = std::make_shared<const Shared<Asset>>(std::move(asset));
    }
    return image;
}

} // namespace standee
