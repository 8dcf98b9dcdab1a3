#include "core/property/References.h"

#include "core/property/Tables.h"

namespace standee {
namespace {

bool isVisited(const PropertyInfo& property, const ReferenceVisitor& visitor) {
    return (property.kind == ValueKind::Reference && visitor.node) || (property.role == Role::Asset && visitor.asset) ||
           (property.role == Role::Layer && visitor.layer) || (property.role == Role::Mask && visitor.mask);
}

template <class Integer>
void visitAs(double& number, const std::function<void(Integer&)>& visit) {
    auto integer = static_cast<Integer>(static_cast<int64_t>(number));
    const Integer before = integer;
    visit(integer);
    if (integer != before)
        number = integer;
}

/// The rows of each node table that hold references. The bake visits every generated node, so it matters that the
/// other rows are not read.
const std::vector<const Property<Node>*>& referenceRows(NodeType type) {
    static const auto rows = [] {
        const auto ignore = [](auto&) {};
        const ReferenceVisitor everything{ignore, ignore, ignore, ignore};
        std::vector<std::vector<const Property<Node>*>> byType(nodeTypes().size());
        for (size_t index = 0; index < byType.size(); ++index)
            for (const Property<Node>& property : nodeTable(static_cast<NodeType>(index)))
                if (isVisited(property, everything))
                    byType[index].push_back(&property);
        return byType;
    }();
    return rows[static_cast<size_t>(type)];
}

/// For one of the user's properties, whose references to nodes can be told without its class.
void visitNodeReferences(Value& value, const ReferenceVisitor& visitor) {
    visitReferences(value, {.kind = ValueKind::Reference}, {.node = visitor.node});
}

void visitPropertyReferences(Node& node, const ReferenceVisitor& visitor) {
    for (size_t index = 0; index < node.details->properties.size(); ++index) {
        const UserProperty& property = node.details->properties[index];
        if (!std::holds_alternative<NodeReference>(property.value) &&
            !std::holds_alternative<ValueList>(property.value))
            continue;
        Value value = property.toValue();
        visitNodeReferences(value, visitor);
        if (const std::optional<UserProperty> changed = UserProperty::of(property.name, value);
            changed && *changed != property)
            node.details.edit().properties[index] = *changed;
    }
}

/// Each asset once, however many chunks have it.
void visitTileAssets(Node& node, const std::function<void(std::string&)>& visit) {
    std::map<std::string, std::string> newIds;
    bool isChanged = false;
    node.as<Terrain>()->forEachTile([&](const Tile& tile) {
        if (const auto [entry, isNew] = newIds.try_emplace(tile.asset, tile.asset); isNew) {
            visit(entry->second);
            isChanged = isChanged || entry->second != tile.asset;
        }
    });
    if (isChanged)
        node.edit<Terrain>().changeTiles([&newIds](Tile& tile) { tile.asset = newIds.at(tile.asset); });
}

} // namespace

void visitReferences(Value& value, const PropertyInfo& property, const ReferenceVisitor& visitor) {
    if (!isVisited(property, visitor))
        return;
    if (auto* list = std::get_if<ValueList>(&value)) {
        for (Value& item : list->items)
            visitReferences(item, property, visitor);
    } else if (auto* reference = std::get_if<NodeReference>(&value)) {
        if (reference->level.empty())
            visitor.node(reference->node);
    } else if (auto* asset = std::get_if<std::string>(&value)) {
        if (!asset->empty() && property.role == Role::Asset)
            visitor.asset(*asset);
    } else if (auto* number = std::get_if<double>(&value)) {
        if (property.role == Role::Layer)
            visitAs(*number, visitor.layer);
        else if (property.role == Role::Mask)
            visitAs(*number, visitor.mask);
    }
}

void visitReferences(Override& changes, const ReferenceVisitor& visitor) {
    for (OverriddenValue& each : changes.keys)
        visitReferences(each.value, *findPartProperty(each.key, each.value), visitor);
    for (OverriddenValue& each : changes.properties)
        visitNodeReferences(each.value, visitor);
}

void visitReferences(Node& node, const ReferenceVisitor& visitor) {
    for (const Property<Node>* property : referenceRows(node.type())) {
        if (!isVisited(*property, visitor))
            continue;
        const Value before = property->get(node);
        Value value = before;
        visitReferences(value, *property, visitor);
        if (value != before)
            property->set(node, value);
    }
    if (const auto* instance = node.as<Instance>(); instance && !instance->overrides.empty()) {
        std::vector<Override> overrides = instance->overrides;
        for (Override& changes : overrides)
            visitReferences(changes, visitor);
        if (overrides != instance->overrides)
            node.edit<Instance>().overrides = std::move(overrides);
    }
    if (visitor.node)
        visitPropertyReferences(node, visitor);
    if (node.as<Terrain>() && visitor.asset)
        visitTileAssets(node, visitor.asset);
}

void forEachAssetOf(const Node& node, const std::function<void(const std::string&)>& visit) {
    Node copy = node;
    visitReferences(copy, {.asset = [&visit](const std::string& id) { visit(id); }});
}

} // namespace standee
