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
    static const std::map<std::string_view, std::string> irregular{{"facing", "Facing"},    {"sortPoint", "SortPoint"},
                                                                   {"turned", "FrameTurn"}, {"filter", "ImageFilter"},
                                                                   {"form", "ShapeForm"},   {"role", "ShapeRole"}};
    const auto found = irregular.find(key.key);
    return found != irregular.end() ? found->second : pascalCase(shape.name) + pascalCase(key.key);
}

CSharpValue cSharpValue(const Shape& shape, const PropertyInfo& key) {
    if (key.listDepth > 0) {
        const CSharpValue item = cSharpValue(shape, itemOf(key));
        return {"IReadOnlyList<" + item.type + '>', item.getter + 's', item.ruleKind};
    }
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
    std::string json = defaultJson(key);
    if (json.empty())
        return key.kind == ValueKind::String && key.required ? "\"\"" : "";
    if (key.listDepth > 0)
        return json;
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

/// A node's properties tell the node when they are set, so that collision can follow.
std::string cSharpProperty(const Shape& shape, const PropertyInfo& key, bool isOfNode) {
    const std::string initial = cSharpDefault(shape, key);
    const bool isOptional = initial.empty() && !key.required;
    const std::string type = cSharpValue(shape, key).type + (isOptional ? "? " : " ");
    const std::string start =
        "    /// <summary>" + xmlEscaped(key.tooltip.str()) + "</summary>\n    public " + type + pascalCase(key.key);
    if (!isOfNode)
        return start + " { get; set; }" + (initial.empty() ? "" : " = " + initial + ';') + '\n';
    const std::string field = std::string(key.key) + "Value";
    return start + " { get => " + field + "; set => Change(ref " + field + ", value); }\n    private " + type + field +
           (initial.empty() ? "" : " = " + initial) + ";\n";
}

std::string cSharpRule(const Shape& shape, const PropertyInfo& key) {
    std::string rule = "new(" + jsonString(key.key) + ", KeyKind." + cSharpValue(shape, key).ruleKind;
    if (const int count = componentCount(key.kind); count > 0)
        rule += ", Count: " + std::to_string(count) + ", Min: " + jsonText(key.limits().min) +
                ", Max: " + jsonText(key.limits().max) + (key.limits().open ? ", Open: true" : "");
    if (!key.choices.empty())
        rule += ", Choices: " + choicesJson(key.choices);
    if (key.listDepth > 0)
        rule += ", IsList: true";
    if (key.since > 1)
        rule += ", Since: " + std::to_string(key.since);
    return rule + (key.required ? ", Required: true)" : ")");
}

/// A node's keys become properties of its public class. Any other shape gets an internal class of its own.
std::string cSharpClass(const Shape& shape) {
    // SceneReader turns the first three into objects, and runtimes ignore the last. They are only checked here.
    static const std::set<std::string_view> notNodeProperties{"id", "parent", "asset", "intended"};
    const bool isNode = shape.name == "node" || std::ranges::count(bundleNodeTypes(), shape.name, &Choice::key) > 0;
    const std::string name = pascalCase(shape.name);
    const std::string className = !isNode ? name + "Keys" : shape.name == "node" ? name : name + "Node";

    std::string rules, properties, reads;
    for (const PropertyInfo& key : shape.keys) {
        rules += "        " + cSharpRule(shape, key) + ",\n";
        if (isNode && notNodeProperties.contains(key.key))
            continue;
        properties += cSharpProperty(shape, key, isNode);
        const std::string keys = key.since > 1 ? "keys.Since(" + std::to_string(key.since) + ")." : "keys.";
        reads += "        " + pascalCase(key.key) + " = " + keys + cSharpValue(shape, key).getter + '(' +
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
    text += "#nullable enable\n\nusing System.Collections.Generic;\n\nnamespace Standee;\n\ninternal static class "
            "SceneFormat\n{\n";
    text += "    public const int Version = " + std::to_string(formatVersion) + ";\n";
    text += "    public const int MaxNodes = " + std::to_string(limits::nodes) + ";\n";
    text += "    public const int MaxParentLevels = " + std::to_string(limits::parentLevels) + ";\n";
    text += "    public const double MaxNumber = " + jsonText(Range{}.max) + ";\n}\n\n";
    text += cSharpEnum("internal", "SceneNodeType", bundleNodeTypes());
    text += cSharpEnum("internal", "SceneAssetType", choicesOfVersion(assetTypes(), bundleVersion));
    // Shapes that share a key share its enum, and the first of them has all of its choices.
    std::set<std::string> enums;
    for (const Shape& shape : bundleShapes())
        for (const PropertyInfo& key : shape.keys)
            if (key.kind == ValueKind::Choice && enums.insert(cSharpEnumName(shape, key)).second)
                text += cSharpEnum(shape.name.ends_with("Asset") || shape.name == "field" ? "internal" : "public",
                                   cSharpEnumName(shape, key), key.choices);
    for (const Shape& shape : bundleShapes())
        text += cSharpClass(shape);
    return text;
}

} // namespace standee::reference
