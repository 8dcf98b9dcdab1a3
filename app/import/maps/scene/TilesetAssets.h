#pragma once

#include "app/import/maps/MapScene.h"
#include "app/import/maps/UniqueNames.h"

#include <set>

namespace standee::maps {

/// The image assets of a map's scene: one for each tileset, and one for each tint that a terrain shows it in.
class TilesetAssets {
public:
    TilesetAssets(const Map& map, MapPose pose);

    /// The asset, and its frame or clip, with no flips. A terrain has no tint of its own, so for any but white the
    /// tile is one of a tinted copy.
    Tile tileOf(const MapTileUse& use, Color tint = {});
    /// Those of all tiles that were asked for. The error is that of a limit.
    Result<std::vector<Shared<Asset>>> assets(const std::filesystem::path& folder) const;

private:
    struct Tinted {
        std::string id;
        Color tint;
        std::set<uint32_t> tiles;
    };

    Asset configured(const MapTileset& tileset, std::string id) const;

    const Map& m_map;
    MapPose m_pose;
    UniqueNames m_names;
    std::vector<std::string> m_ids;
    /// By tileset and the tint's text.
    std::map<std::pair<uint16_t, std::string>, Tinted> m_tinted;
};

/// Whether each step of the tile's animation has the tile's own size.
bool keepsItsSize(const MapTileset& tileset, const MapTile& tile);
inline glm::ivec2 sizeOf(const MapTile& tile) {
    return {tile.rect.z, tile.rect.w};
}

} // namespace standee::maps
