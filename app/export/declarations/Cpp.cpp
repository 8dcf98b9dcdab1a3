#include "app/export/declarations/Languages.h"

namespace standee::declarations {
namespace {

constexpr std::string_view cppPreamble = R"(#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace standee_classes {

/// Points at a node by its id. `level` names the level that holds it, and is empty if that is the same.
struct Reference {
    std::uint64_t node = 0;
    std::string level;
};
)";

/// The keywords that a name in camel case can be, and the macros of common platforms that are in lower case.
constexpr std::string_view cppWords =
    "className fieldNames std alignas alignof and asm assert auto bitand bitor bool break case catch char class compl "
    "concept const consteval constexpr constinit continue decltype default delete do double else enum errno explicit "
    "export extern false far float for friend goto i386 if inline int interface linux long mutable namespace near new "
    "noexcept not nullptr operator or private protected public register requires return short signed sizeof small "
    "static stderr stdin stdout struct switch template this throw true try typedef typeid typename typeof union unix "
    "unsigned using virtual void volatile while xor";

/// The bytes of the UTF-8, whatever encoding the compiler expects of a source file.
std::string cppString(const std::string& text) {
    std::string literal = "\"";
    for (const unsigned char byte : text) {
        if (byte < ' ' || byte > '~')
            literal += {'\\', static_cast<char>('0' + byte / 64), static_cast<char>('0' + byte / 8 % 8),
                        static_cast<char>('0' + byte % 8)};
        else
            literal.append(byte == '"' || byte == '\\' || byte == '?' ? "\\" : "").push_back(static_cast<char>(byte));
    }
    return literal + '"';
}

std::string cppArray(const std::string& name, const std::vector<std::string>& texts) {
    return "constexpr std::array<std::string_view, " + std::to_string(texts.size()) + "> " + name + '{' +
           joined(texts, ", ", cppString) + "};\n";
}

/// Adds the enum of a choice, and the texts of its choices, to `text`, and returns its name.
std::string addCppEnum(std::string& text, Identifiers& types, const std::string& name, const FieldDefinition& field) {
    std::string type = types.take(name, Casing::Pascal);
    Identifiers members;
    const auto memberOf = [&members](const std::string& choice) { return members.take(choice, Casing::Pascal); };
    text += "\nenum class " + type + " { " + joined(field.choices, ", ", memberOf) + " };\ninline " +
            cppArray(types.take(type + " choices", Casing::Camel), field.choices);
    return type;
}

} // namespace

std::string cppText(const Classes& classes) {
    std::string text = "// " + std::string(notice) + std::string(cppPreamble);
    Identifiers types("Reference");
    const std::vector<std::string> classTypes = types.takeForClasses(classes);
    const TypeNames typeNames{"std::int64_t", "double", "bool", "Reference", "std::string"};
    for (size_t index = 0; index < classes.size(); ++index) {
        const ClassDefinition& definition = classes[index];
        Identifiers members(cppWords);
        std::vector<std::string> names;
        std::string body;
        for (const FieldDefinition& field : definition.fields) {
            std::string type = field.type == FieldType::Choice
                                   ? addCppEnum(text, types, definition.name + ' ' + field.name, field)
                                   : typeNames.of(field.type);
            if (field.list)
                type.insert(0, "std::vector<").append(">");
            if (!isAlwaysSet(field))
                type.insert(0, "std::optional<").append(">");
            body += "    " + type + ' ' + members.take(field.name, Casing::Camel) + "{};\n";
            names.push_back(field.name);
        }
        text += "\nstruct " + classTypes[index] +
                " {\n    static constexpr std::string_view className = " + cppString(definition.name) +
                ";\n    static " + cppArray("fieldNames", names) + body + "};\n";
    }
    return text + "\n} // namespace standee_classes\n";
}

} // namespace standee::declarations
