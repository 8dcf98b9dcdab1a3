#pragma once

// Guesses which auto-tile a marked block of a sheet is.

#include "core/assets/AssetLibrary.h"
#include "core/terrain/AutotileLayouts.h"

namespace standee {

struct AutotileOffer {
    const AutotileLayout* layout = nullptr;
    /// As autotilesFrom gives them.
    std::vector<Autotile> autotiles;
    Image preview;
};

/// A small shape with outer and inner corners, painted with each of the auto-tiles, which use the asset's frames. The
/// asset's paths are relative to `folder`.
std::vector<Image> autotilePreviews(const std::vector<Autotile>& autotiles, const Asset& asset,
                                    const AssetLibrary& library, const std::filesystem::path& folder);

/// The layouts that fit the block, starting with the one whose preview has the faintest seams. A 3 × 3 block is also
/// offered with the inner corners that lie beside it, if they make it look better.
std::vector<AutotileOffer> offerAutotiles(const CellRect& block, const Asset& asset, const AssetLibrary& library,
                                          const std::filesystem::path& folder);

} // namespace standee
