#include "app/export/declarations/Languages.h"

namespace standee::declarations {
namespace {

// The framework's types are named in full, so that no class of the user's can hide one.
constexpr std::string_view cSharpPreamble = R"(#nullable enable
using Json_ = System.Text.Json;
using Serialization_ = System.Text.Json.Serialization;

namespace StandeeClasses;

/// <summary>Points at a node by its id. Level names the level that holds it, if that is another.</summary>
public sealed record Reference(
    [property: Serialization_.JsonPropertyName("node")] long Node,
    [property: Serialization_.JsonPropertyName("level")] string? Level = null);

/// <summary>Reads and writes an enum as the texts of its choices.</summary>
public abstract class ChoiceConverter<T>(params string[] choices) : Serialization_.JsonConverter<T>
    where T : struct, global::System.Enum
{
    public override T Read(ref Json_.Utf8JsonReader reader, global::System.Type type, Json_.JsonSerializerOptions options)
    {
        int index = global::System.Array.IndexOf(choices, reader.GetString());
        return index >= 0 ? (T)(object)index : throw new Json_.JsonException("The value is not among the choices.");
    }

    public override void Write(Json_.Utf8JsonWriter writer, T value, Json_.JsonSerializerOptions options) =>
        writer.WriteStringValue(choices[(int)(object)value]);
}
)";

/// Adds the enum of a choice, with its converter, to `text`, and returns its name.
std::string addCSharpEnum(std::string& text, Identifiers& types, const std::string& name,
                          const FieldDefinition& field) {
    std::string type = types.take(name, Casing::Pascal);
    const std::string converter = types.take(type + " Converter", Casing::Pascal);
    Identifiers members;
    text += "\n[Serialization_.JsonConverter(typeof(" + converter + "))]\npublic enum " + type + "\n{\n";
    for (const std::string& choice : field.choices)
        text += "    " + members.take(choice, Casing::Pascal) + ",\n";
    text += "}\n\npublic sealed class " + converter + "() : ChoiceConverter<" + type + ">(" +
            joined(field.choices, ", ", escapedString) + ");\n";
    return type;
}

} // namespace

std::string cSharpText(const Classes& classes) {
    std::string text = "// " + std::string(notice) + std::string(cSharpPreamble);
    Identifiers types("Reference ChoiceConverter");
    const std::vector<std::string> classTypes = types.takeForClasses(classes);
    const TypeNames typeNames{"long", "double", "bool", "Reference", "string"};
    for (size_t index = 0; index < classes.size(); ++index) {
        const ClassDefinition& definition = classes[index];
        Identifiers members(classTypes[index] +
                            " Equals Finalize GetHashCode GetType MemberwiseClone ReferenceEquals ToString");
        std::string body = "    public const string " + members.take("ClassName", Casing::Pascal) + " = " +
                           escapedString(definition.name) + ";\n";
        for (const FieldDefinition& field : definition.fields) {
            const std::string type = field.type == FieldType::Choice
                                         ? addCSharpEnum(text, types, definition.name + ' ' + field.name, field)
                                         : typeNames.of(field.type);
            body += "\n    [Serialization_.JsonPropertyName(" + escapedString(field.name) + ")]\n    public " +
                    (isAlwaysSet(field) ? "required " : "") + type + (field.list ? "[]" : "") +
                    (isAlwaysSet(field) ? " " : "? ") + members.take(field.name, Casing::Pascal) + " { get; init; }\n";
        }
        text += "\npublic sealed class " + classTypes[index] + "\n{\n" + body + "}\n";
    }
    return text;
}

} // namespace standee::declarations
