#include "core/format/JsonText.h"
#include "core/property/Tables.h"
#include "core/reference/Reference.h"

#include <algorithm>

namespace standee::reference {
namespace {

template <class Owner>
Shape shapeOf(std::string name, const Table<Owner>& table, int since = 1, const Table<Owner>& without = {}) {
    Shape shape{.name = std::move(name), .since = since};
    for (const auto& property : table)
        if (property.listDepth <= (since > 1 ? 1 : 0) && !findProperty(without, property.key))
            shape.keys.push_back(static_cast<const PropertyInfo&>(property));
    return shape;
}

/// The shape of the keys that a type of node adds to those of a group.
Shape shapeOf(NodeType type) {
    const Choice& choice = nodeTypes().at(static_cast<size_t>(type));
    return shapeOf(std::string(choice.key), nodeTable(type), choice.since, nodeTable(NodeType::Group));
}

Shape shapeOf(AssetType type) {
    const Choice& choice = assetTypes().at(static_cast<size_t>(type));
    return shapeOf(std::string(choice.key) + "Asset", assetTable(type), choice.since);
}

Shape bakedAway(Shape shape) {
    shape.isInBundles = false;
    return shape;
}

} // namespace

const std::vector<Shape>& shapes() {
    static const std::vector all{shapeOf("scene", headerTable()),
                                 shapeOf("orbit", orbitTable()),
                                 shapeOf("sceneLight", lightTable()),
                                 shapeOf("fog", fogTable(), 2),
                                 shapeOf("layer", layerTable()),
                                 shapeOf("node", nodeTable(NodeType::Group)),
                                 shapeOf(NodeType::Sprite),
                                 shapeOf(NodeType::Model),
                                 shapeOf(NodeType::Camera),
                                 bakedAway(shapeOf(NodeType::Instance)),
                                 bakedAway(shapeOf(NodeType::Terrain)),
                                 shapeOf(NodeType::Path),
                                 shapeOf(NodeType::Shape),
                                 shapeOf(NodeType::Text),
                                 shapeOf(NodeType::Lamp),
                                 shapeOf(AssetType::Image),
                                 shapeOf(AssetType::Model),
                                 bakedAway(shapeOf(AssetType::Prefab)),
                                 bakedAway(shapeOf(AssetType::Font)),
                                 shapeOf("frame", frameTable()),
                                 shapeOf("clip", clipTable()),
                                 shapeOf("label", labelTable()),
                                 bakedAway(shapeOf("autotile", autotileTable(), 2)),
                                 bakedAway(shapeOf("tile", tileTable(), 2)),
                                 bakedAway(shapeOf("tileLayer", tileLayerTable(), 2)),
                                 bakedAway(shapeOf("wallPaint", wallPaintTable(), 2)),
                                 shapeOf("class", classTable(), 2),
                                 shapeOf("field", fieldTable(), 2),
                                 shapeOf("player", playerTable(), 2),
                                 shapeOf("assetShape", assetShapeTable(), 2),
                                 shapeOf("glyphs", glyphMetricsTable(), 2),
                                 shapeOf("bundle", bundleTable(), 2)};
    return all;
}

std::vector<Shape> bundleShapes() {
    std::vector<Shape> baked = shapes();
    std::erase_if(baked, [](const Shape& shape) { return !shape.isInBundles; });
    // A path's art has become its children.
    std::erase_if(std::ranges::find(baked, "path", &Shape::name)->keys,
                  [](const PropertyInfo& key) { return key.key != "points" && key.key != "closed"; });
    // A model's filter has become the samplers of its file.
    std::erase_if(std::ranges::find(baked, "modelAsset", &Shape::name)->keys,
                  [](const PropertyInfo& key) { return key.key == "filter"; });
    return baked;
}

std::vector<Choice> bundleNodeTypes() {
    std::vector<Choice> types = nodeTypes();
    std::erase_if(types, [](const Choice& type) {
        const auto shape = std::ranges::find(shapes(), type.key, &Shape::name);
        return shape != shapes().end() && !shape->isInBundles;
    });
    return types;
}

PropertyInfo itemOf(PropertyInfo key) {
    key.listDepth = 0;
    key.defaultValue = {};
    return key;
}

std::string_view defaultChoice(const PropertyInfo& key) {
    return key.choices.at(static_cast<size_t>(std::get<double>(key.defaultValue))).key;
}

std::string defaultJson(const PropertyInfo& key) {
    if (key.listDepth > 0)
        return "[]";
    if (key.required || std::holds_alternative<std::monostate>(key.defaultValue) ||
        !key.whyInvalid(key.defaultValue).empty())
        return {};
    if (key.kind == ValueKind::Choice)
        return jsonString(defaultChoice(key));
    return jsonText(key.defaultValue);
}

std::string choicesJson(const std::vector<Choice>& choices) {
    return jsonList(choices, [](const Choice& choice) { return jsonString(choice.key); });
}

} // namespace standee::reference
