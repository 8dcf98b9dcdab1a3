#pragma once

#include "core/bake/BakeSheets.h"
#include "core/bake/Expander.h"

namespace standee {

/// Expands a path to the art along it. Each straight segment is divided evenly, so there is a joint or a copy at every
/// point of the path.
class PathExpander final : public Expander {
public:
    /// `library` must outlive it. The scene's paths are relative to `folder`.
    PathExpander(AssetLibrary& library, std::filesystem::path folder) : m_sheets(library, std::move(folder)) {}

    bool expands(const Payload& payload) const override;
    Dependence dependence() const override { return Dependence::SiteAndGround; }
    BakeDiagnostics prepare(Header& baked) override;
    bool isStale() const override { return m_sheets.isStale(); }
    std::optional<Forecast> forecast(const Payload& payload) override;
    Expansion expand(const ExpansionRequest& request) override;

private:
    /// One piece of a path's art, before it is placed.
    struct Art {
        Node node;
        /// In the path's units, after `artScale`. Only an image has a height.
        double length = 1, height = 0;
        /// How far apart the pieces should be.
        double spacing = 1;
    };

    /// None when the asset does not exist, or is of an unknown type.
    std::optional<Art> artOf(const Path& path);

    BakeSheets m_sheets;
};

} // namespace standee
