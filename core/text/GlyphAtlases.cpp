#include "core/text/GlyphAtlases.h"

#include "core/text/Characters.h"
#include "core/text/GlyphPictures.h"
#include "core/text/TextLayout.h"

#include <algorithm>
#include <set>

namespace standee {
namespace {

using CharacterSet = std::set<char32_t>;

struct WantedAtlas {
    std::string id;
    /// Those that the baked texts show. Shaping reaches some that no character has.
    std::set<GlyphIndex> glyphs;
};

void addCharacters(CharacterSet& set, const std::string& text) {
    for (const std::u32string& paragraph : paragraphsOf(text))
        set.insert(paragraph.begin(), paragraph.end());
}

double toFivePlaces(double lines) {
    return std::round(lines * 1e5) / 1e5;
}

/// Latin, Greek, Cyrillic and their punctuation. Trying every pair of a few thousand ideographs would take minutes.
bool isKerned(char32_t character) {
    return character < 0x530 || (character >= 0x1e00 && character < 0x2030);
}

GlyphIndex glyphInAtlas(const Font& font, char32_t character) {
    const GlyphIndex glyph = font.glyphOf(character);
    return glyph == 0 && character == replacementCharacter ? font.glyphOf('?') : glyph;
}

/// Those of `wanted` and of printable ASCII that the font has, and the replacement character.
std::u32string carriedCharacters(CharacterSet wanted, const Font& font) {
    for (char32_t character = ' '; character <= '~'; ++character)
        wanted.insert(character);
    std::erase_if(wanted, [&font](char32_t character) { return font.glyphOf(character) == 0; });
    wanted.insert(replacementCharacter);
    return {wanted.begin(), wanted.end()};
}

GlyphMetrics metricsOf(const std::u32string& characters, const Font& font) {
    GlyphMetrics metrics{.ascent = toFivePlaces(font.ascent()), .characters = utf8Of(characters)};
    std::u32string kerned;
    for (const char32_t character : characters) {
        metrics.advances.push_back(toFivePlaces(font.advance(glyphInAtlas(font, character))));
        if (isKerned(character))
            kerned += character;
    }
    for (const char32_t first : kerned)
        for (const char32_t second : kerned)
            if (const double kerning = toFivePlaces(font.kerning(first, second)); kerning != 0)
                metrics.kerning.emplace_back(first, second, kerning);
    return metrics;
}

Asset makeAtlas(const GlyphStyle& style, const WantedAtlas& wanted, const GlyphMetrics& metrics, const Font& font) {
    std::map<std::string, GlyphIndex> byFrameName;
    for (const char32_t character : codePointsOf(metrics.characters))
        byFrameName.emplace(frameNameOfCharacter(character), glyphInAtlas(font, character));
    for (const GlyphIndex glyph : wanted.glyphs)
        byFrameName.emplace(frameNameOfGlyph(font, glyph), glyph);
    std::vector<std::pair<Frame, Image>> pictures;
    for (const auto& [name, glyph] : byFrameName)
        std::ranges::move(drawGlyph(font, glyph, style, name), std::back_inserter(pictures));
    // An image without frames would stand for a file.
    if (pictures.empty())
        pictures.emplace_back(Frame{.name = "blank"}, Image(glm::ivec2(1)));
    Asset atlas = style.emptyAsset();
    atlas.id = wanted.id;
    atlas.glyphs = metrics;
    setFrames(atlas, std::move(pictures));
    return atlas;
}

/// Collects what the texts need, while it points them at atlases that are made afterwards.
class AtlasGatherer {
public:
    AtlasGatherer(const Header& header, const AssetLibrary& assets) : m_header(header), m_assets(assets) {}

    /// `nodes` are baked, and in document order.
    void takeTexts(std::vector<Node>& nodes) {
        for (size_t index = 0; index < nodes.size(); ++index) {
            if (const auto* text = nodes[index].as<TextBlock>(); !text || !text->atlas.empty())
                continue;
            auto& text = nodes[index].edit<TextBlock>();
            text.atlas = addText(text);
            text.font.clear();
            const size_t group = index + 1;
            for (size_t glyph = group + 1; glyph < nodes.size() && nodes[glyph].parent == nodes[group].id; ++glyph) {
                m_replacedImages.insert(nodes[glyph].asset());
                nodes[glyph].setAsset(text.atlas);
            }
        }
    }

    void removeReplaced(std::vector<Shared<Asset>>& assets) const {
        std::erase_if(assets, [this](const Shared<Asset>& asset) {
            return asset->type == AssetType::Font || m_replacedImages.contains(asset->id);
        });
    }

    void addAtlases(std::vector<Shared<Asset>>& assets) const {
        for (const auto& [fontId, characters] : m_charactersByFont) {
            const std::shared_ptr<const Font> font = m_assets.font(fontId);
            const GlyphMetrics metrics = metricsOf(carriedCharacters(characters, *font), *font);
            for (const auto& [style, wanted] : m_wanted)
                if (style.font == fontId)
                    assets.emplace_back(makeAtlas(style, wanted, metrics, *font));
        }
    }

private:
    /// Returns the id of its atlas.
    std::string addText(const TextBlock& text) {
        const Asset* fontAsset = m_header.asset(text.font);
        const GlyphStyle style = GlyphStyle::of(text, fontAsset);
        WantedAtlas& atlas = m_wanted[style];
        CharacterSet& characters = m_charactersByFont[style.font];
        if (atlas.id.empty()) {
            atlas.id = m_header.freeAssetId(style.emptyAsset().id);
            addCharacters(characters, fontAsset ? fontAsset->characters : "");
        }
        addCharacters(characters, text.text + text.characters);
        for (const PlacedGlyph& placed : shapeText(text, *m_assets.font(style.font)).glyphs)
            atlas.glyphs.insert(placed.glyph);
        return atlas.id;
    }

    const Header& m_header;
    const AssetLibrary& m_assets;
    std::map<GlyphStyle, WantedAtlas> m_wanted;
    std::map<std::string, CharacterSet> m_charactersByFont;
    std::set<std::string> m_replacedImages;
};

} // namespace

void gatherGlyphAtlases(Scene& level, std::vector<BakedPrefab>& prefabs, const AssetLibrary& assets) {
    if (!assets.font({}))
        return;
    std::vector<Node> nodes;
    nodes.reserve(level.nodeCount() + 1);
    for (const Slot slot : level.documentOrder())
        nodes.push_back(level[slot]);
    AtlasGatherer gatherer(level.header(), assets);
    gatherer.takeTexts(nodes);
    for (BakedPrefab& prefab : prefabs) {
        gatherer.takeTexts(prefab.nodes);
        gatherer.removeReplaced(prefab.generatedAssets);
    }
    Header header = level.header();
    gatherer.removeReplaced(header.assets);
    gatherer.addAtlases(header.assets);
    if (header.assets != level.header().assets)
        level = Scene(std::move(header), std::move(nodes));
}

} // namespace standee
