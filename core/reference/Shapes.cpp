#include "core/format/JsonText.h"
#include "core/format/SceneWriter.h"
#include "core/property/Tables.h"
#include "core/reference/Reference.h"

namespace standee::reference {
namespace {

template <class Owner>
Shape shapeOf(std::string name, const Table<Owner>& table, const Table<Owner>& without = {}) {
    Shape shape{std::move(name)};
    for (const auto& property : table)
        if (property.listDepth == 0 && !findProperty(without, property.key))
            shape.keys.push_back(static_cast<const PropertyInfo&>(property));
    return shape;
}

/// The shape of the keys that a type of node adds to those of a group.
Shape shapeOf(NodeType type) {
    const Choice& choice = nodeTypes().at(static_cast<size_t>(type));
    Shape shape = shapeOf(std::string(choice.key), nodeTable(type), nodeTable(NodeType::Group));
    shape.since = choice.since;
    return shape;
}

Shape shapeOf(AssetType type) {
    const Choice& choice = assetTypes().at(static_cast<size_t>(type));
    Shape shape = shapeOf(std::string(choice.key) + "Asset", assetTable(type));
    shape.since = choice.since;
    return shape;
}

template <class Owner>
Shape terrainShapeOf(std::string name, const Table<Owner>& table) {
    Shape shape = shapeOf(std::move(name), table);
    shape.since = shapeOf(NodeType::Terrain).since;
    return shape;
}

} // namespace

const std::vector<Shape>& shapes() {
    static const std::vector all{shapeOf("scene", headerTable()),
                                 shapeOf("orbit", orbitTable()),
                                 shapeOf("light", lightTable()),
                                 shapeOf("layer", layerTable()),
                                 shapeOf("node", nodeTable(NodeType::Group)),
                                 shapeOf(NodeType::Sprite),
                                 shapeOf(NodeType::Model),
                                 shapeOf(NodeType::Camera),
                                 shapeOf(NodeType::Instance),
                                 shapeOf(NodeType::Terrain),
                                 shapeOf(NodeType::Path),
                                 shapeOf(AssetType::Image),
                                 shapeOf(AssetType::Model),
                                 shapeOf(AssetType::Prefab),
                                 shapeOf("frame", frameTable()),
                                 shapeOf("clip", clipTable()),
                                 shapeOf("label", labelTable()),
                                 terrainShapeOf("autotile", autotileTable()),
                                 terrainShapeOf("tile", tileTable()),
                                 terrainShapeOf("tileLayer", tileLayerTable()),
                                 terrainShapeOf("wallPaint", wallPaintTable())};
    return all;
}

std::vector<Shape> bundleShapes() {
    std::vector<Shape> baked = shapes();
    std::erase_if(baked, [](const Shape& shape) { return shape.since > bundleVersion; });
    return baked;
}

std::string_view defaultChoice(const PropertyInfo& key) {
    return key.choices.at(static_cast<size_t>(std::get<double>(key.defaultValue))).key;
}

std::string defaultJson(const PropertyInfo& key) {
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
