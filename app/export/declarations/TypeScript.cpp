#include "app/export/declarations/Languages.h"

namespace standee::declarations {
namespace {

constexpr std::string_view typeScriptPreamble = R"(
/** Points at a node by its id. `level` names the level that holds it, if that is another. */
export interface Reference {
  node: number;
  level?: string;
}
)";

std::string typeScriptType(const FieldDefinition& field) {
    if (field.type == FieldType::Choice)
        return field.choices.empty() ? "never" : joined(field.choices, " | ", escapedString);
    return TypeNames{"number", "number", "boolean", "Reference", "string"}.of(field.type);
}

} // namespace

std::string typeScriptText(const Classes& classes) {
    std::string text = "// " + std::string(notice) + std::string(typeScriptPreamble), byName;
    Identifiers types("Reference Classes Array");
    for (const ClassDefinition& definition : classes) {
        const std::string type = types.take(definition.name, Casing::Pascal);
        text += "\nexport interface " + type + " {\n";
        for (const FieldDefinition& field : definition.fields)
            text += "  " + escapedString(field.name) + (isAlwaysSet(field) ? ": " : "?: ") +
                    (field.list ? "Array<" + typeScriptType(field) + '>' : typeScriptType(field)) + ";\n";
        text += "}\n";
        byName += "  " + escapedString(definition.name) + ": " + type + ";\n";
    }
    return text + "\n/** The fields of each class, by its name. */\nexport interface Classes {\n" + byName + "}\n";
}

} // namespace standee::declarations
