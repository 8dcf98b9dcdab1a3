#include "core/base/Limits.h"
#include "core/format/JsonText.h"
#include "core/format/SceneWriter.h"
#include "core/property/Tables.h"
#include "core/reference/Reference.h"

#include <algorithm>
#include <limits>
#include <map>
#include <set>
#include <stdexcept>

namespace standee::reference {
namespace {

/// How C# holds the value of a key.
struct CSharpValue {
    std::string type;
    /// The method of JsonKeys that reads it.
    std::string getter;
    std::string ruleKind;
};

std::string cSharpEnumName(const Shape& shape, const PropertyInfo& key) {
    // These names are public, and do not follow the pattern.
    static const std::map<std::string_view, std::string> irregular{
        {"facing", "Facing"}, {"sortPoint", "SortPoint"}, {"turned", "FrameTurn"}, {"filter", "ImageFilter"}};
    const auto found = irregular.find(key.key);
    return found != irregular.end() ? found->second : pascalCase(shape.name) + pascalCase(key.key);
}

CSharpValue cSharpValue(const Shape& shape, const PropertyInfo& key) {
    switch (key.kind) {
    case ValueKind::Boolean:
        return {"bool", "Flag", "Flag"};
    case ValueKind::Number:
        if (!key.integral)
            return {"double", "Number", "Number"};
        if (key.role == Role::Mask)
            return {"uint", "Mask", "Integer"};
        return key.limits().max > std::numeric_limits<int32_t>::max() ? CSharpValue{"long", "Id", "Integer"}
                                                                      : CSharpValue{"int", "Whole", "Integer"};
    case ValueKind::Vector2:
        return key.integral ? CSharpValue{"(int X, int Y)", "WholePair", "Integer"}
                            : CSharpValue{"Vec2", "Pair", "Number"};
    case ValueKind::Vector3:
        return {"Vec3", "Triple", key.integral ? "Integer" : "Number"};
    case ValueKind::Vector4:
        return key.integral ? CSharpValue{"Area", "WholeRectangle", "Integer"}
                            : CSharpValue{"(double X, double Y, double Width, double Height)", "Rectangle", "Number"};
    case ValueKind::Color:
        return {"Rgba", "Color", "Color"};
    case ValueKind::String:
        return {"string", "Text", "Text"};
    case ValueKind::Choice:
        return {cSharpEnumName(shape, key), "Choice<" + cSharpEnumName(shape, key) + '>', "Text"};
    case ValueKind::Reference:
        break;
    }
    throw std::logic_error("no runtime reads this kind of value");
}

/// Empty when the property starts as null or zero.
std::string cSharpDefault(const Shape& shape, const PropertyInfo& key) {
    const std::string json = defaultJson(key);
    if (json.empty())
        return key.kind == ValueKind::String && key.required ? "\"\"" : "";
    if (key.kind == ValueKind::Choice)
        return cSharpEnumName(shape, key) + '.' + pascalCase(defaultChoice(key));
    if (key.kind == ValueKind::Color)
        return "Rgba.FromHex(" + json + ')';
    return componentCount(key.kind) > 1 ? "new(" + numberList(key.defaultValue) + ')' : json;
}

std::string cSharpEnum(const std::string& access, const std::string& name, const std::vector<Choice>& choices) {
    std::string members;
    for (const Choice& choice : choices)
        members.append(members.empty() ? "" : ", ").append(pascalCase(choice.key));
    return access + " enum " + name + " { " + members + " }\n";
}

std::string xmlEscaped(const std::string& text) {
    std::string escaped;
    for (const char letter : text)
        escaped += letter == '<' ? "&lt;" : letter == '&' ? "&amp;" : std::string(1, letter);
    return escaped;
}

std::string cSharpProperty(const Shape& shape, const PropertyInfo& key) {
    const std::string initial = cSharpDefault(shape, key);
    const bool isOptional = initial.empty() && !key.required;
    return "    /// <summary>" + xmlEscaped(key.tooltip.str()) + "</summary>\n    public " +
           cSharpValue(shape, key).type + (isOptional ? "? " : " ") + pascalCase(key.key) + " { get; set; }" +
           (initial.empty() ? "" : " = " + initial + ';') + '\n';
}

std::string cSharpRule(const Shape& shape, const PropertyInfo& key) {
    std::string rule = "new(" + jsonString(key.key) + ", KeyKind." + cSharpValue(shape, key).ruleKind;
    if (const int count = componentCount(key.kind); count > 0)
        rule += ", Count: " + std::to_string(count) + ", Min: " + jsonText(key.limits().min) +
                ", Max: " + jsonText(key.limits().max) + (key.limits().open ? ", Open: true" : "");
    if (!key.choices.empty())
        rule += ", Choices: " + choicesJson(key.choices);
    return rule + (key.required ? ", Required: true)" : ")");
}

/// A node's keys become properties of its public class. Any other shape gets an internal class of its own.
std::string cSharpClass(const Shape& shape) {
    // SceneReader turns the first three into objects, and runtimes ignore the last. They are only checked here.
    static const std::set<std::string_view> notNodeProperties{"id", "parent", "asset", "intended"};
    const bool isNode = shape.name == "node" ||
                        std::ranges::count(choicesOfVersion(nodeTypes(), bundleVersion), shape.name, &Choice::key) > 0;
    const std::string name = pascalCase(shape.name);
    const std::string className = !isNode ? name + "Keys" : shape.name == "node" ? name : name + "Node";

    std::string rules, properties, reads;
    for (const PropertyInfo& key : shape.keys) {
        rules += "        " + cSharpRule(shape, key) + ",\n";
        if (isNode && notNodeProperties.contains(key.key))
            continue;
        properties += cSharpProperty(shape, key);
        reads += "        " + pascalCase(key.key) + " = keys." + cSharpValue(shape, key).getter + '(' +
                 jsonString(key.key) + ") ?? " + pascalCase(key.key) + ";\n";
    }
    const std::string method = isNode ? "Read" + name + "Keys" : "Read";
    return (isNode ? "\npublic partial class " : "\ninternal sealed class ") + className + "\n{\n" +
           "    private static readonly KeyRule[] Rules =\n    [\n" + rules + "    ];\n\n" + properties +
           "\n    internal " + className + ' ' + method + "(JsonKeys keys)\n    {\n        keys.Check(Rules);\n" +
           reads + "        return this;\n    }\n}\n";
}

} // namespace

std::string cSharpText() {
    std::string text = "// <auto-generated>" + std::string(generatedNotice) + "</auto-generated>\n\n";
    text += "#nullable enable\n\nnamespace Standee;\n\ninternal static class SceneFormat\n{\n";
    text += "    public const int Version = " + std::to_string(bundleVersion) + ";\n";
    text += "    public const int MaxNodes = " + std::to_string(limits::nodes) + ";\n";
    text += "    public const int MaxParentLevels = " + std::to_string(limits::parentLevels) + ";\n";
    text += "    public const double MaxNumber = " + jsonText(Range{}.max) + ";\n}\n\n";
    text += cSharpEnum("internal", "SceneNodeType", choicesOfVersion(nodeTypes(), bundleVersion));
    text += cSharpEnum("internal", "SceneAssetType", choicesOfVersion(assetTypes(), bundleVersion));
    for (const Shape& shape : shapes())
        for (const PropertyInfo& key : shape.keys)
            if (key.kind == ValueKind::Choice)
                text += cSharpEnum(shape.name.ends_with("Asset") ? "internal" : "public", cSharpEnumName(shape, key),
                                   key.choices);
    for (const Shape& shape : shapes())
        text += cSharpClass(shape);
    return text;
}

} // namespace standee::reference
