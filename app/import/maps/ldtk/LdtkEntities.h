#pragma once

#include "app/import/maps/ldtk/LdtkFields.h"

namespace standee {

/// Turns entities into objects. One that shows a tile is that picture, and any other is a shape.
class LdtkEntities {
public:
    LdtkEntities(const LdtkValue& definitions, LdtkTilesets& tilesets, LdtkFields& fields);

    /// Adds it to the site's layer, with its points.
    void add(const LdtkValue& instance, const LdtkFieldSite& site);

private:
    /// Without their ids. Empty when it shows no tile that can be kept.
    std::vector<MapObject> picturesOf(const LdtkValue& tile, const LdtkValue& definition, const MapObject& entity,
                                      Map& map);

    LdtkTilesets& m_tilesets;
    LdtkFields& m_fields;
    std::map<int, LdtkValue> m_definitions;
    /// How many more pieces repeated and nine-slice pictures may be cut into, so that a small file stays small.
    double m_piecesLeft = 200'000;
};

} // namespace standee
