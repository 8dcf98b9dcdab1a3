#pragma once

#include "app/import/maps/tiled/Grid.h"
#include "app/import/maps/tiled/Tilesets.h"

namespace standee::tiled {

/// Reads objects, with their templates.
class Objects {
public:
    Objects(Reading& reading, PropertyTypes& types, Tilesets& tilesets, bool isHexagonal)
        : m_reading(reading), m_types(types), m_tilesets(tilesets), m_isHexagonal(isHexagonal) {}

    /// An object of the map. Its `id` is 0 when the file gives it none.
    MapObject read(const Element& element, const GlobalIds& ids, const Grid& grid, const MapLayer& layer);
    /// An object of a tile's collision. None for one that is no shape.
    std::optional<MapOutline> readCollision(const Element& element);

private:
    /// An object in the file's own coordinates, before it has taken anything from its tile.
    struct Draft {
        MapObject object;
        Properties properties;
        bool isCapsule = false;
    };

    Draft draftOf(const Element& element, const GlobalIds& ids);
    const Draft& templateOf(const Element& instance);
    void readForm(const Element& element, Draft& draft);
    MapText readText(const Element& element);
    void takeFromTile(Draft& draft, const MapTileUse& use, const Grid& grid) const;

    Reading& m_reading;
    PropertyTypes& m_types;
    Tilesets& m_tilesets;
    bool m_isHexagonal;
    std::map<std::filesystem::path, Draft> m_templates;
    size_t m_openTemplates = 0;
};

} // namespace standee::tiled
