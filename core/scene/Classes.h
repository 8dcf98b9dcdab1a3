#pragma once

#include "core/scene/PropertyValue.h"

namespace standee {

enum class FieldType : uint8_t { Text, Integer, Number, Boolean, Color, Choice, Node, Asset };

/// One value that the nodes of a class have in their `properties`.
struct FieldDefinition {
    std::string name;
    FieldType type = FieldType::Text;
    bool list = false;
    bool required = false;
    bool multiline = false;
    std::optional<double> min, max;
    std::vector<std::string> choices;
    /// As a property holds it, so a colour, a choice and an asset are strings. `monostate` when there is none.
    Value defaultValue;
    UnknownKeys unknownKeys;
    bool operator==(const FieldDefinition&) const = default;
};

/// A kind of thing in the game, such as a door.
struct ClassDefinition {
    std::string name;
    Color color{0x4a, 0x9b, 0xff};
    std::string icon;
    std::vector<FieldDefinition> fields;
    UnknownKeys unknownKeys;
    /// It is declared in the project's file, and not in the scene's.
    bool inProject = false;

    const FieldDefinition* field(std::string_view fieldName) const {
        for (const FieldDefinition& each : fields)
            if (each.name == fieldName)
                return &each;
        return nullptr;
    }
    bool operator==(const ClassDefinition&) const = default;
};

} // namespace standee
