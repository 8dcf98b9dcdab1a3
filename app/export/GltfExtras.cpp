#include "app/export/GltfExtras.h"

#include "core/format/JsonText.h"
#include "core/property/Tables.h"
#include "core/scene/Kinds.h"

#include <algorithm>
#include <set>
#include <span>

namespace standee::gltf {
namespace {

using Object = tinygltf::Value::Object;

tinygltf::Value numberValue(double number) {
    const bool fitsInt = std::abs(number) <= std::numeric_limits<int>::max() && number == std::floor(number);
    return fitsInt ? tinygltf::Value(static_cast<int>(number)) : tinygltf::Value(number);
}

tinygltf::Value arrayOf(const auto& items, const auto& convert) {
    tinygltf::Value::Array list;
    for (const auto& item : items)
        list.push_back(tinygltf::Value(convert(item)));
    return tinygltf::Value(std::move(list));
}

tinygltf::Value valueOf(const Value& value, const PropertyInfo& property) {
    if (const auto* list = std::get_if<ValueList>(&value))
        return arrayOf(list->items, [&property](const Value& item) { return valueOf(item, property); });
    if (property.kind == ValueKind::Choice)
        return tinygltf::Value(std::string(property.choices.at(static_cast<size_t>(std::get<double>(value))).key));
    if (property.kind == ValueKind::Boolean)
        return tinygltf::Value(std::get<bool>(value));
    if (property.kind == ValueKind::Color)
        return tinygltf::Value(std::get<Color>(value).hex());
    if (property.kind == ValueKind::String)
        return tinygltf::Value(std::get<std::string>(value));
    const Components numbers = Components::of(value);
    tinygltf::Value::Array list;
    for (int index = 0; index < numbers.count; ++index)
        list.push_back(numberValue(numbers.values[index]));
    return numbers.count == 1 ? list.front() : tinygltf::Value(list);
}

/// A value that no field could hold becomes a string with its JSON.
tinygltf::Value userValueOf(const Value& value) {
    if (const auto* flag = std::get_if<bool>(&value))
        return tinygltf::Value(*flag);
    if (const auto* number = std::get_if<double>(&value))
        return tinygltf::Value(*number);
    if (const auto* list = std::get_if<ValueList>(&value))
        return arrayOf(list->items, userValueOf);
    if (const auto* reference = std::get_if<NodeReference>(&value)) {
        Object keys{{"node", numberValue(static_cast<double>(reference->node))}};
        if (!reference->level.empty())
            keys.emplace("level", reference->level);
        return tinygltf::Value(std::move(keys));
    }
    const auto* words = std::get_if<std::string>(&value);
    return tinygltf::Value(words ? *words : jsonText(value));
}

template <class Owner>
Object everyKey(const Table<Owner>& table, const Owner& owner) {
    Object keys;
    for (const auto& property : table)
        if (const Value value = property.get(owner); !std::holds_alternative<std::monostate>(value))
            keys.emplace(property.key, valueOf(value, property));
    return keys;
}

/// The keys of version 2 are there only where they are set, so a scene that has none keeps the extras it always had.
template <class Owner>
Object keysInUse(const Table<Owner>& table, const Owner& owner) {
    Object keys = everyKey(table, owner);
    for (const auto& property : table)
        if (property.since > 1 && property.get(owner) == property.defaultValue)
            keys.erase(std::string(property.key));
    return keys;
}

Object fieldKeys(const FieldDefinition& field) {
    Object keys = everyKey(fieldTable(), field);
    if (!std::holds_alternative<std::monostate>(field.defaultValue))
        keys.emplace("default", userValueOf(field.defaultValue));
    return keys;
}

Object classKeys(const ClassDefinition& definition) {
    Object keys = everyKey(classTable(), definition);
    keys.emplace("fields", arrayOf(definition.fields, fieldKeys));
    return keys;
}

/// The keys of a shape node, and the `matrix` that places it in the space of the sprite or the model.
Object assetShapeKeys(const PlacedShape& placed) {
    const Node shape = Node::named("", placed.shape);
    Object keys;
    for (const auto& property : nodeTable(NodeType::Shape))
        if (findProperty(assetShapeTable(), property.key) && !findProperty(nodeTable(NodeType::Group), property.key))
            keys.emplace(property.key, valueOf(property.get(shape), property));
    const Placement& placement = placed.placement;
    std::vector<double> matrix;
    for (const Vec3& axis : {placement.pose.basis[0], placement.pose.basis[1], placement.pose.basis[2]})
        matrix.insert(matrix.end(), {axis.x, axis.y, axis.z, 0});
    matrix.insert(matrix.end(), {placement.origin.x, placement.origin.y, placement.origin.z, 1});
    keys.emplace("matrix", arrayOf(matrix, numberValue));
    return keys;
}

tinygltf::Value standeeExtras(Object keys) {
    return tinygltf::Value(Object{{"standee", tinygltf::Value(std::move(keys))}});
}

} // namespace

tinygltf::Value nodeExtras(const Node& node, LayerId layer, const NodeShapes& shapes) {
    static const std::set<std::string_view> always{"facing", "cullingMask", "order"};
    static const std::set<std::string_view> never{"name", "parent", "position", "rotation", "scale"};
    Object keys{{"type", tinygltf::Value(std::string(nodeTypes().at(static_cast<size_t>(node.type())).key))},
                {"layer", tinygltf::Value(int{layer})}};
    for (const auto& property : nodeTable(node.type()))
        if (const Value value = property.get(node);
            always.contains(property.key) || (value != property.defaultValue && !never.contains(property.key)))
            keys.emplace(property.key, valueOf(value, property));
    if (const std::optional<PlacedShape> placed = shapes.shapeOf(node, {}); placed && !node.as<CollisionShape>())
        keys.emplace("shape", assetShapeKeys(*placed));
    Object properties;
    for (const UserProperty& property : node.details->properties)
        properties[property.name] = userValueOf(property.toValue());
    if (!properties.empty())
        keys.emplace("properties", std::move(properties));
    return standeeExtras(std::move(keys));
}

void addAuthoredTranslation(tinygltf::Value& extras, const Vec3& translation) {
    extras.Get<Object>().at("standee").Get<Object>().emplace(
        "translation", arrayOf(std::array{translation.x, translation.y, translation.z}, numberValue));
}

tinygltf::Value sceneExtras(const Header& header, const Header& lit, const std::map<std::string, int>& prefabs) {
    Object keys = everyKey(headerTable(), header);
    tinygltf::Value::Array layers;
    for (const Layer& layer : lit.layers)
        layers.emplace_back(keysInUse(layerTable(), layer));
    keys.emplace("layers", std::move(layers));
    keys.emplace("light", keysInUse(lightTable(), lit.light));
    if (lit.fog)
        keys.emplace("fog", everyKey(fogTable(), *lit.fog));
    keys.emplace("orbit", everyKey(orbitTable(), header.orbit));
    if (!header.classes.empty())
        keys.emplace("classes", arrayOf(header.classes, classKeys));
    if (header.player.node != 0)
        keys.emplace("player", everyKey(playerTable(), header.player));
    if (header.topDown)
        keys.emplace("topDown", tinygltf::Value(true));
    if (!prefabs.empty())
        keys.emplace("prefabs", Object(prefabs.begin(), prefabs.end()));
    return standeeExtras(std::move(keys));
}

tinygltf::Value projectExtras(const std::string& origin) {
    return standeeExtras({{"project", tinygltf::Value(origin)}});
}

void restoreEmptyArrays(std::string& glb, size_t jsonStart) {
    const JsonDocument json(glb, jsonStart);
    if (json.error())
        return;
    // The spaces keep the length of the JSON, and so every offset in the file.
    for (const Json& value : std::span(&json.root(), json.root().span))
        if (value.is(JsonType::Null))
            std::ranges::copy(std::string_view("[]  "), glb.begin() + value.offset);
}

std::vector<const PropertyInfo*> propertiesOnlyInExtras(const Node& node) {
    static const std::set<std::string_view> expressed{
        "id",   "name",  "parent",     "visible", "position", "rotation",      "scale",  "asset", "frame",
        "size", "pivot", "offset",     "flipX",   "flipY",    "fill",          "repeat", "tint",  "alphaCutoff",
        "roll", "unlit", "projection", "fov",     "height",   "unitsPerPixel", "near",   "far",   "class"};
    const auto* sprite = node.as<Sprite>();
    std::vector<const PropertyInfo*> properties;
    // To drawing, a shape, a path, a text and a lamp are groups.
    for (const auto& property : nodeTable(hasDrawnKind(node) ? node.type() : NodeType::Group)) {
        const bool isMask = property.key == "blend" && sprite && sprite->blend == Blend::Cutout;
        if (!expressed.contains(property.key) && !isMask && property.applies(node) &&
            property.get(node) != property.defaultValue)
            properties.push_back(&property);
    }
    return properties;
}

} // namespace standee::gltf
