#pragma once

#include "core/assets/AssetLibrary.h"
#include "core/bake/Expander.h"
#include "core/text/GlyphPictures.h"

namespace standee {

/// Bakes a text to the sprites of its glyphs. Each glyph is an image of its own, which all texts of a style share, so
/// typing draws only the letters that are new. An export gathers them with GlyphAtlases.
class TextExpander final : public Expander {
public:
    /// `library` must outlive it. The scene's paths are relative to `folder`.
    TextExpander(AssetLibrary& library, std::filesystem::path folder)
        : m_library(library), m_folder(std::move(folder)) {}

    bool expands(const Payload& payload) const override;
    BakeDiagnostics prepare(Header& baked) override;
    Expansion expand(const ExpansionRequest& request) override;
    Dependence dependence() const override { return Dependence::Site; }
    bool isStale() const override;
    std::optional<Forecast> forecast(const Payload& payload) override;

private:
    /// An image with the frames that drawGlyph gives.
    using GlyphImage = std::shared_ptr<const Shared<Asset>>;
    struct Baked;
    struct LoadedFont {
        Shared<Asset> asset;
        uint64_t revision = 0;
    };

    std::shared_ptr<Baked> bake(const TextBlock& text, const Site& site);
    GlyphImage imageOf(const Font& font, GlyphIndex glyph, const GlyphStyle& style);

    AssetLibrary& m_library;
    std::filesystem::path m_folder;
    std::map<std::string, LoadedFont> m_fonts;
    /// Rises whenever a font changes.
    uint64_t m_generation = 0;
    /// The texts that show a glyph keep its image alive.
    std::map<std::pair<GlyphStyle, GlyphIndex>, GlyphImage::weak_type> m_images;
};

} // namespace standee
