#pragma once

#include "app/import/maps/Map.h"
#include "app/import/maps/ldtk/LdtkJson.h"

#include <array>

namespace standee {

/// A project's tilesets and backgrounds. They gain a tile for each rectangle that is used and is not on their grid.
class LdtkTilesets {
public:
    struct Sheet {
        /// Into `tilesets`.
        uint16_t index = 0;
        glm::ivec2 imageSize{0, 0};
        int tileSize = 0;
        /// One more than the highest id that LDtk gives a tile of it.
        int64_t idCount = 0;
    };

    /// An image that cannot be read is refused only once it is used.
    LdtkTilesets(const LdtkValue& definitions, std::filesystem::path folder);

    /// Null for a tileset that has no image file, such as LDtk's own icons.
    const Sheet* sheet(const LdtkValue& uid) const;
    const Sheet& background(const LdtkValue& path);
    /// The part of `rect` that lies in the image. If there is none, the file is refused at `place`.
    glm::ivec4 clipped(const Sheet& sheet, glm::ivec4 rect, const LdtkValue& place) const;
    /// `rect` lies in the image.
    MapTileUse tileAt(const Sheet& sheet, glm::ivec4 rect);

    std::vector<MapTileset> tilesets;
    std::vector<Text> notKept;
    std::vector<std::filesystem::path> files;

private:
    struct Definition {
        std::optional<Sheet> sheet;
        Text whyUnreadable;
    };
    struct TileIds {
        std::map<std::array<int, 4>, uint32_t> byRect;
        uint32_t nextFree = 0;
    };

    void define(const LdtkValue& definition);
    Result<Sheet> addImage(const std::string& name, const LdtkValue& path);
    void slice(Sheet& sheet, const LdtkValue& definition);

    std::filesystem::path m_folder;
    std::map<int, Definition> m_byUid;
    std::map<std::string, Sheet> m_backgrounds;
    std::map<std::filesystem::path, Result<MapImage>> m_images;
    /// One for each of `tilesets`.
    std::vector<TileIds> m_ids;
    /// A tileset with more tiles than this gets frames only for those that are used.
    int64_t m_tilesLeft = 131'072;
};

/// Left, top, width and height, from an entity's tile or a field's.
glm::ivec4 ldtkTileRect(const LdtkValue& tile);

} // namespace standee
