#pragma once

#include "core/bake/Expander.h"
#include "core/terrain/ChunkBake.h"

namespace standee {

/// Expands a terrain to one model for each chunk, and one sprite for each animated cell. It remembers the terrain that
/// it last saw, and makes again only the chunks that an edit reaches.
class TerrainExpander final : public Expander {
public:
    /// `library` must outlive it. The scene's paths are relative to `folder`.
    TerrainExpander(AssetLibrary& library, std::filesystem::path folder);

    bool expands(const Payload& payload) const override { return std::holds_alternative<Terrain>(payload); }
    Dependence dependence() const override { return Dependence::Site; }
    BakeDiagnostics prepare(Header& baked) override;
    bool isStale() const override { return m_sheets.isStale(); }
    std::optional<Forecast> forecast(const Payload& payload) override;
    Expansion expand(const ExpansionRequest& request) override;

private:
    /// It is replaced as a whole when one of the images changes.
    struct Art {
        TileSources sources;
        TileTextures textures;
    };
    struct Memory;

    BakeSheets m_sheets;
    std::shared_ptr<Art> m_art;
    Light m_light;
    bool m_usesLighting = false;
    /// Counting such shapes takes time for every chunk, so it is skipped while no asset has one.
    bool m_hasSeparateShapes = false;
};

} // namespace standee
