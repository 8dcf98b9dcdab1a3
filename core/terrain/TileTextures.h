#pragma once

#include "core/terrain/LookAnimation.h"

namespace standee {

/// The texture of one look. Each look has its own, clamped at its edges, so no filter and no mip level can reach into
/// another tile. Tile layers are stacked within it, so they cannot z-fight.
struct TileTexture {
    Material material;
    /// How many cells high it is.
    int rows = 1;
    /// No texel shows.
    bool isBlank = false;
};

/// Draws each distinct look once. The looks' sources must outlive it.
class TileTextures {
public:
    /// Animated tiles show their first step.
    const std::shared_ptr<const TileTexture>& still(const Look& look);
    /// What lies beneath an animated look's sprite: the texels that the sprite covers at every step.
    const std::shared_ptr<const TileTexture>& underlay(const Look& look);
    /// The image for an animated look's sprite.
    const Shared<Asset>& animationAsset(const Look& look, const glm::vec3& gain);

private:
    struct LookHash {
        size_t operator()(const Look& look) const;
    };
    struct Entry {
        std::shared_ptr<const TileTexture> still, underlay;
        std::map<std::array<float, 3>, Shared<Asset>> assetsByGain;
    };

    std::unordered_map<Look, Entry, LookHash> m_entries;
};

} // namespace standee
