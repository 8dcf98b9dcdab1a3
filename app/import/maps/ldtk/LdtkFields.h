#pragma once

#include "app/import/maps/ldtk/LdtkTilesets.h"

#include <set>

namespace standee {

/// Where the fields that are being read stand.
struct LdtkFieldSite {
    /// The name of the level that each entity is in, by its iid, for the levels that are read.
    const std::map<std::string, std::string>& levelsOfEntities;
    /// Its `name` is the level's. What cannot be kept is listed in it.
    Map& map;
    /// Gains an object for each point. Null for a level's own fields.
    MapLayer* layer = nullptr;
};

/// A project's entities and level fields as classes, and their values as properties.
class LdtkFields {
public:
    LdtkFields(const LdtkValue& definitions, LdtkTilesets& tilesets);

    /// Gives the entry, whose `className` is set, the values of these field instances.
    void read(const LdtkValue& instances, MapEntry& entry, const LdtkFieldSite& site);

    /// A field is required only as long as every entry that was read has a value for it.
    std::vector<ClassDefinition> classes;
    /// Empty when levels have no fields.
    std::string levelClass;
    std::vector<Text> notKept;

private:
    void addClass(ClassDefinition added, const LdtkValue& fields);
    FieldDefinition fieldOf(const LdtkValue& definition) const;
    /// `monostate` for what cannot be kept.
    Value itemOf(const LdtkValue& item, const std::string& type, const std::string& pointKey, const std::string& field,
                 const LdtkFieldSite& site);

    LdtkTilesets& m_tilesets;
    std::map<std::string, std::vector<std::string>> m_enums;
    /// Into `classes`, by name.
    std::map<std::string, size_t> m_indices;
};

/// Adds the property, unless a field has taken its name.
void addSpareProperty(MapEntry& entry, const std::string& name, UserProperty::Value value);

} // namespace standee
