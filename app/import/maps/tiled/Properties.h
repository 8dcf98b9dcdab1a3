#pragma once

#include "app/import/maps/tiled/Reading.h"

namespace standee::tiled {

/// By name. A member of a class value is named `property.member`, and an unset colour or reference is `monostate`.
using Properties = std::map<std::string, Value>;

/// The enums and classes of a Tiled project, and the reading of properties that may have those types.
class PropertyTypes {
public:
    /// Reads the project nearest above the map's file, if there is one, and gives the map its classes.
    explicit PropertyTypes(Reading& reading);

    /// Adds the element's own, in place of those that have their names.
    void read(const Element& owner, Properties& into);
    /// Gives the entry the element's name, class and properties.
    void describe(MapEntry& entry, const Element& owner);

private:
    struct Enum {
        std::vector<std::string> values;
        bool isFlags = false;
        bool isNumber = false;
    };
    struct Class {
        const Element* element = nullptr;
        std::map<std::string, const Element*> members;
        /// With those of nested classes. None until it is asked for.
        std::optional<std::vector<FieldDefinition>> fields;
    };

    void readProject(const std::filesystem::path& file);
    void declare(const Element& type, bool isClass);
    const std::vector<FieldDefinition>& fieldsOf(Class& type, size_t depth);
    FieldDefinition fieldOf(const Element& member, const Value& value) const;
    /// `typed` is the element that says the type: the property itself, or the member of a class that it sets.
    void readProperty(const Element& property, const Element& typed, const std::string& name, Properties& into,
                      size_t depth);
    Value scalarValue(const Element& property, const Element& typed) const;
    static Value enumValue(const Enum& type, const std::string& text);

    Reading& m_reading;
    std::vector<Document> m_documents;
    std::map<std::string, Enum> m_enums;
    std::map<std::string, Class> m_classes;
};

/// Tiled 1.9 says `class` where the others say `type`.
std::string classOfTileOrObject(const Element& element);
std::vector<UserProperty> userProperties(const Properties& properties);
/// About what a copy of them takes.
size_t bytesOf(const Properties& properties);

} // namespace standee::tiled
