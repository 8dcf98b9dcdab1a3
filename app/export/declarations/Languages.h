#pragma once

// One writer for each language. A user's text goes only into string literals and identifiers, never into a comment.

#include "core/scene/Classes.h"

#include <set>
#include <utility>

namespace standee::declarations {

using Classes = std::vector<ClassDefinition>;

std::string typeScriptText(const Classes& classes);
std::string cSharpText(const Classes& classes);
/// For both Godot 3 and Godot 4.
std::string gdScriptText(const Classes& classes);
std::string cppText(const Classes& classes);

constexpr std::string_view notice = "The game's classes. Standee writes this file again with each export.\n";

/// Whether every exported node of the class has a value for the field.
inline bool isAlwaysSet(const FieldDefinition& field) {
    return field.required || field.defaultValue != Value();
}

/// What a language calls the types of fields.
struct TypeNames {
    std::string integer, number, boolean, reference;
    /// Also for a colour, an asset, and a choice that has no type of its own.
    std::string text;

    const std::string& of(FieldType type) const;
};

enum class Casing : uint8_t { Pascal, Camel, Snake, UpperSnake };

/// Makes the identifiers of one scope from users' names. They are ASCII, and differ from one another.
class Identifiers {
public:
    /// `reserved` lists the words that must not be given out, with spaces between them.
    explicit Identifiers(std::string_view reserved = {});

    /// A name that is taken gets a number.
    std::string take(const std::string& name, Casing casing);
    /// One for each class. They are taken first, so that no enum has the plain name of a class.
    std::vector<std::string> takeForClasses(const Classes& classes);

private:
    std::set<std::string> m_taken;
};

/// A string literal of TypeScript or C#, with all but printable ASCII escaped.
std::string escapedString(const std::string& text);

/// The texts of the items, with `separator` between them.
std::string joined(const auto& items, std::string_view separator, const auto& toText) {
    std::string text;
    for (std::string_view before; const auto& item : items)
        text.append(std::exchange(before, separator)).append(toText(item));
    return text;
}

} // namespace standee::declarations
