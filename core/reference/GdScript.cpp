#include "core/format/JsonText.h"
#include "core/reference/Reference.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>
#include <stdexcept>

namespace standee::reference {
namespace {

/// What a setter does with a value.
enum class GdSetter : uint8_t { RefusesOutOfRange, Clamps, AcceptsAll, HandWritten };

/// How the property of a key departs from the usual one.
struct GdVariation {
    std::string name;
    /// GDScript has no optional types, so this value stands for an absent key.
    Value whenAbsent;
    GdSetter setter = GdSetter::RefusesOutOfRange;
    /// The method of link.gd that the setter calls after a change.
    std::string invalidate = "mark_changed";
};

GdVariation gdVariation(const Shape& shape, const PropertyInfo& key) {
    static const std::map<std::string, GdVariation> variations{
        {"node.layer", {.whenAbsent = -1.0, .invalidate = "mark_order_changed"}},
        {"node.order", {.invalidate = "mark_order_changed"}},
        {"node.sortGroup", {.invalidate = "mark_order_changed"}},
        {"node.anchor", {.invalidate = "mark_subtree_changed"}},
        {"sprite.clip", {.setter = GdSetter::HandWritten}},
        {"sprite.size", {.whenAbsent = Vec2(-1, -1), .setter = GdSetter::AcceptsAll}},
        {"sprite.pivot", {.whenAbsent = Vec2(0.5, 0)}},
        {"sprite.fill", {.setter = GdSetter::Clamps}},
        {"camera.viewport", {.name = "viewport_rect"}},
        {"sceneLight.direction", {.name = "light_direction"}},
        {"sceneLight.color", {.name = "light_color"}},
        {"sceneLight.ambient", {.name = "ambient_color"}}};
    const auto found = variations.find(shape.name + '.' + std::string(key.key));
    return found == variations.end() ? GdVariation{} : found->second;
}

/// False for a key that Godot's own properties hold, that the export applies, or that a script declares itself. The
/// export applies all that version 2 adds.
bool isGdProperty(const Shape& shape, const PropertyInfo& key) {
    static const std::map<std::string, std::set<std::string_view>> others{
        {"node", {"id", "name", "class", "parent", "visible", "position", "rotation", "scale"}},
        {"sprite", {"asset", "intended"}},
        {"model", {"asset", "intended"}},
        {"camera",
         {"projection", "fov", "sizing", "height", "unitsPerPixel", "near", "far", "background", "cullingMask"}},
        {"imageAsset", {"id", "path", "filter", "mipmaps", "pivot", "source"}}};
    const auto found = others.find(shape.name);
    return key.since == 1 && (found == others.end() || !found->second.contains(key.key));
}

std::string snakeCase(std::string_view key) {
    std::string name;
    for (const char letter : key)
        name.append(std::isupper(letter) ? "_" : "").push_back(static_cast<char>(std::tolower(letter)));
    return name;
}

std::string constantCase(std::string_view key) {
    std::string name = snakeCase(key);
    std::ranges::transform(name, name.begin(), [](char letter) { return static_cast<char>(std::toupper(letter)); });
    return name;
}

std::string gdName(const Shape& shape, const PropertyInfo& key) {
    const std::string name = gdVariation(shape, key).name;
    return name.empty() ? snakeCase(key.key) : name;
}

std::string gdType(const PropertyInfo& key) {
    switch (key.kind) {
    case ValueKind::Boolean:
        return "bool";
    case ValueKind::Number:
        return key.integral ? "int" : "float";
    case ValueKind::Vector2:
        return "Vector2";
    case ValueKind::Vector3:
        return "Vector3";
    case ValueKind::Vector4:
        return "Rect2";
    case ValueKind::Color:
        return "Color";
    case ValueKind::String:
        return "String";
    case ValueKind::Choice:
        return "int";
    case ValueKind::Reference:
        break;
    }
    throw std::logic_error("no runtime reads this kind of value");
}

std::string gdFloat(double number) {
    const std::string text = jsonText(number);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string gdDefault(const Shape& shape, const PropertyInfo& key) {
    if (key.kind == ValueKind::Choice)
        return pascalCase(key.key) + '.' + constantCase(defaultChoice(key));
    const Value value = defaultJson(key).empty() ? gdVariation(shape, key).whenAbsent : key.defaultValue;
    if (std::holds_alternative<std::monostate>(value))
        throw std::runtime_error("gdVariation must say what stands for an absent " + std::string(key.key));
    if (const auto* color = std::get_if<Color>(&value)) {
        // Godot 3 reads eight digits with the alpha first.
        const std::string json = jsonText(*color);
        return "Color(" + (json.size() > 9 ? "\"#" + json.substr(8, 2) + json.substr(2, 6) + '"' : json) + ')';
    }
    if (componentCount(key.kind) > 1)
        return gdType(key) + '(' + numberList(value) + ')';
    return key.kind == ValueKind::Number && !key.integral ? gdFloat(std::get<double>(value)) : jsonText(value);
}

/// For a choice, the range of its enum. It includes the number that stands for an absent key.
Range gdRange(const Shape& shape, const PropertyInfo& key) {
    if (key.kind == ValueKind::Choice)
        return {0, static_cast<double>(key.choices.size() - 1)};
    Range range = key.limits();
    if (const Value absent = gdVariation(shape, key).whenAbsent; std::holds_alternative<double>(absent))
        range.min = std::min(range.min, std::get<double>(absent));
    return range;
}

/// What makes Godot's inspector show a menu or a slider.
std::string gdHint(const Shape& shape, const PropertyInfo& key) {
    constexpr double longestSlider = 100'000;
    if (key.kind == ValueKind::Choice)
        return '(' + pascalCase(key.key) + ") ";
    const Range range = gdRange(shape, key);
    if (key.kind != ValueKind::Number || range.max - range.min > longestSlider)
        return {};
    return '(' + gdType(key) + ", " + numberList(Vec2(range.min, range.max)) + ") ";
}

std::string gdProperties(const Shape& shape, bool hasSetters) {
    std::string enums, properties;
    for (const PropertyInfo& key : shape.keys) {
        if (!isGdProperty(shape, key))
            continue;
        std::string members;
        for (const Choice& choice : key.choices)
            members.append(members.empty() ? "" : ", ").append(constantCase(choice.key));
        if (!members.empty())
            enums += "enum " + pascalCase(key.key) + " { " + members + " }\n";
        const std::string name = gdName(shape, key);
        properties += "export " + gdHint(shape, key) + "var " + name + " := " + gdDefault(shape, key);
        properties += hasSetters ? " setget _set_" + name + '\n' : "\n";
    }
    return enums + properties;
}

std::string gdSetter(const Shape& shape, const PropertyInfo& key) {
    const GdVariation variation = gdVariation(shape, key);
    const Range range = gdRange(shape, key);
    const std::string name = gdName(shape, key), ends = gdFloat(range.min) + ", " + gdFloat(range.max);
    const bool hasRange = key.kind == ValueKind::Choice || componentCount(key.kind) > 0;
    std::string text = "func _set_" + name + "(value: " + gdType(key) + ") -> void:\n";
    if (hasRange && variation.setter == GdSetter::RefusesOutOfRange)
        text += "\tif not _standee.check_range(" + jsonString(name) + ", value, " + ends +
                (range.open ? ", true" : "") + "):\n\t\treturn\n";
    text += '\t' + name + (variation.setter == GdSetter::Clamps ? " = clamp(value, " + ends + ")\n" : " = value\n");
    return text + "\t_standee." + variation.invalidate + "()\n";
}

std::string gdSetters(const Shape& shape) {
    std::string text;
    for (const PropertyInfo& key : shape.keys)
        if (isGdProperty(shape, key) && gdVariation(shape, key).setter != GdSetter::HandWritten)
            text.append(text.empty() ? "" : "\n\n").append(gdSetter(shape, key));
    return text;
}

} // namespace

std::string gdScriptText(std::string script) {
    for (const Shape& shape : bundleShapes()) {
        const std::string properties = "# generated properties: " + shape.name + '\n';
        const std::string setters = "# generated setters: " + shape.name + '\n';
        const bool hasSetters = script.find(setters) != std::string::npos;
        if (script.find(properties) != std::string::npos)
            fillBlock(script, properties, "# end\n", gdProperties(shape, hasSetters));
        if (hasSetters)
            fillBlock(script, setters, "# end\n", gdSetters(shape));
    }
    return script;
}

} // namespace standee::reference
