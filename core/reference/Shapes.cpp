#include "core/format/JsonText.h"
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

} // namespace

const std::vector<Shape>& shapes() {
    const Table<Node>& shared = nodeTable(NodeType::Group);
    static const std::vector all{shapeOf("scene", headerTable()),
                                 shapeOf("orbit", orbitTable()),
                                 shapeOf("light", lightTable()),
                                 shapeOf("layer", layerTable()),
                                 shapeOf("node", shared),
                                 shapeOf("sprite", nodeTable(NodeType::Sprite), shared),
                                 shapeOf("model", nodeTable(NodeType::Model), shared),
                                 shapeOf("camera", nodeTable(NodeType::Camera), shared),
                                 shapeOf("imageAsset", assetTable(AssetType::Image)),
                                 shapeOf("modelAsset", assetTable(AssetType::Model)),
                                 shapeOf("frame", frameTable()),
                                 shapeOf("clip", clipTable()),
                                 shapeOf("label", labelTable())};
    return all;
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
