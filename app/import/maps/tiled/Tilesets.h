#pragma once

#include "app/import/maps/tiled/Properties.h"

namespace standee::tiled {

/// What a tileset says that only Tiled's objects need.
struct TilesetData {
    struct TileData {
        /// Its image's, in a collection.
        std::string name;
        std::string className;
        Properties properties;
    };

    /// The point of a tile object that is at its position, from its top left.
    std::optional<Vec2> alignment;
    std::map<uint32_t, TileData> tiles;
};

/// Reads an object of a tile's collision. None for one that is no shape.
using CollisionReader = std::function<std::optional<MapOutline>(const Element&)>;

/// Reads tilesets into the map, each file once.
class Tilesets {
public:
    Tilesets(Reading& reading, PropertyTypes& types, CollisionReader readCollision)
        : m_reading(reading), m_types(types), m_readCollision(std::move(readCollision)) {}

    /// From a `tileset` element that holds it or names its file. Returns its index in the map.
    uint16_t add(const Element& element);
    /// The picture of an image layer, for which it adds a tileset of one tile. None when the layer has no image.
    std::optional<MapObject> addPicture(const Element& layer);
    const TilesetData& operator[](uint16_t index) const { return m_data[index]; }
    /// Lists the classes and properties of those of the tiles that have any.
    void leaveOutTileData(uint16_t index, const std::function<bool(uint32_t)>& isLost);

private:
    uint16_t read(const Element& element);
    uint16_t keep(MapTileset tileset, TilesetData data, const Element& element);
    void sliceImage(const Element& element, const Element& image, MapTileset& tileset);
    void addImageTile(const Element& tile, const Element& image, MapTileset& tileset, TilesetData& data);
    /// `grid` may be null.
    void readCollision(const Element* grid, const Element& objects, MapTile& tile, const MapTileset& tileset);

    Reading& m_reading;
    PropertyTypes& m_types;
    CollisionReader m_readCollision;
    std::vector<TilesetData> m_data;
    std::map<std::filesystem::path, uint16_t> m_files;
};

/// The tilesets that a map or a template lists, by the first of their global ids.
class GlobalIds {
public:
    GlobalIds() = default;
    GlobalIds(const Element& owner, Tilesets& tilesets, bool isHexagonal);

    /// The error says why no tile has this id.
    Result<MapTileUse> tileOf(uint32_t gid, const Map& map) const;
    /// Its top four bits are flags.
    static bool isEmpty(uint32_t gid) { return gid << 4 == 0; }

private:
    std::map<uint32_t, uint16_t, std::greater<>> m_tilesets;
    bool m_isHexagonal = false;
};

} // namespace standee::tiled
