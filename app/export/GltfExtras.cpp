#include "app/export/GltfExtras.h"

#include "core/format/JsonText.h"
#include "core/property/Tables.h"

#include <set>

namespace standee::gltf {
namespace {

using Object = tinygltf::Value::Object;

tinygltf::Value numberValue(double number) {
    const bool fitsInt = std::abs(number) <= std::numeric_limits<int>::max() && number == std::floor(number);
    return fitsInt ? tinygltf::Value(static_cast<int>(number)) : tinygltf::Value(number);
}

tinygltf::Value valueOf(const Value& value, const PropertyInfo& property) {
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

tinygltf::Value userValueOf(const Value& value) {
    if (const auto* flag = std::get_if<bool>(&value))
        return tinygltf::Value(*flag);
    if (const auto* number = std::get_if<double>(&value))
        return tinygltf::Value(*number);
    const auto* words = std::get_if<std::string>(&value);
    return tinygltf::Value(words ? *words : jsonText(value));
}

template <class Owner>
Object everyKey(const Table<Owner>& table, const Owner& owner) {
    Object keys;
    for (const auto& property : table)
        keys.emplace(property.key, valueOf(property.get(owner), property));
    return keys;
}

tinygltf::Value standeeExtras(Object keys) {
    return tinygltf::Value(Object{{"standee", tinygltf::Value(std::move(keys))}});
}

} // namespace

tinygltf::Value nodeExtras(const Node& node, LayerId layer) {
    static const std::set<std::string_view> always{"facing", "cullingMask", "order"};
    static const std::set<std::string_view> never{"name", "parent", "position", "rotation", "scale"};
    Object keys{{"type", tinygltf::Value(std::string(nodeTypes().at(static_cast<size_t>(node.type())).key))},
                {"layer", tinygltf::Value(int{layer})}};
    for (const auto& property : nodeTable(node.type()))
        if (const Value value = property.get(node);
            always.contains(property.key) || (value != property.defaultValue && !never.contains(property.key)))
            keys.emplace(property.key, valueOf(value, property));
    Object properties;
    for (const UserProperty& property : node.details->properties)
        properties[property.name] = userValueOf(property.toValue());
    if (!properties.empty())
        keys.emplace("properties", std::move(properties));
    return standeeExtras(std::move(keys));
}

tinygltf::Value sceneExtras(const Header& header, const std::map<std::string, int>& prefabs) {
    Object keys = everyKey(headerTable(), header);
    tinygltf::Value::Array layers;
    for (const Layer& layer : header.layers)
        layers.emplace_back(everyKey(layerTable(), layer));
    keys.emplace("layers", std::move(layers));
    keys.emplace("light", everyKey(lightTable(), header.light));
    keys.emplace("orbit", everyKey(orbitTable(), header.orbit));
    if (!prefabs.empty())
        keys.emplace("prefabs", Object(prefabs.begin(), prefabs.end()));
    return standeeExtras(std::move(keys));
}

tinygltf::Value projectExtras(const std::string& origin) {
    return standeeExtras({{"project", tinygltf::Value(origin)}});
}

std::vector<std::string_view> keysOnlyInExtras(const Node& node) {
    static const std::set<std::string_view> expressed{
        "id",   "name",  "parent",     "visible", "position", "rotation",      "scale",  "asset", "frame",
        "size", "pivot", "offset",     "flipX",   "flipY",    "fill",          "repeat", "tint",  "alphaCutoff",
        "roll", "unlit", "projection", "fov",     "height",   "unitsPerPixel", "near",   "far"};
    const auto* sprite = node.as<Sprite>();
    std::vector<std::string_view> keys;
    for (const auto& property : nodeTable(node.type())) {
        const bool isMask = property.key == "blend" && sprite && sprite->blend == Blend::Cutout;
        if (!expressed.contains(property.key) && !isMask && property.applies(node) &&
            property.get(node) != property.defaultValue)
            keys.push_back(property.key);
    }
    return keys;
}

} // namespace standee::gltf
