#include "core/classes/FieldReferences.h"

#include "core/classes/FieldValues.h"
#include "core/prefab/PartIds.h"

#include <algorithm>

namespace standee {
namespace {

bool isAssetField(const ClassDefinition& definition, const std::string& name) {
    const FieldDefinition* field = definition.field(name);
    return field && field->type == FieldType::Asset;
}

void visitAssetItems(Value& value, const AssetVisitor& visit) {
    visitReferences(value, {.role = Role::Asset}, {.asset = visit});
}

bool overridesProperties(const Node& node) {
    const auto* instance = node.as<Instance>();
    return instance &&
           std::ranges::any_of(instance->overrides, [](const Override& each) { return !each.properties.empty(); });
}

} // namespace

void visitReferences(Node& node, const Header& header, const ReferenceVisitor& visitor) {
    // The fields come first, because an instance's prefab is found by the id that its asset has in this header.
    if (visitor.asset)
        visitAssetFields(node, header, visitor.asset);
    visitReferences(node, visitor);
}

void visitAssetFields(Node& node, const Header& header, const AssetVisitor& visit) {
    if (const ClassDefinition* definition = classOf(node, header))
        for (const FieldDefinition& field : definition->fields) {
            if (field.type != FieldType::Asset)
                continue;
            const Value before = propertyValue(node, field.name);
            Value value = before;
            visitAssetItems(value, visit);
            if (value != before)
                setPropertyValue(node, field.name, value);
        }
    if (!overridesProperties(node))
        return;
    Instance instance = *node.as<Instance>();
    for (Override& changes : instance.overrides)
        if (!changes.properties.empty())
            visitAssetFields(changes, PartLookup(header).classOf(header, instance, changes), header, visit);
    if (instance != *node.as<Instance>())
        node.edit<Instance>() = std::move(instance);
}

void visitAssetFields(Override& changes, const std::optional<std::string>& className, const Header& header,
                      const AssetVisitor& visit) {
    std::vector<const Header*> headers{&header};
    // A class that only a prefab defines is not in the header of the scene that uses it.
    if (className && !header.classNamed(*className))
        for (const auto& entry : header.prefabs)
            if (const std::optional<Scene>& prefab = entry.second->scene)
                headers.push_back(&prefab->header());
    for (OverriddenValue& property : changes.properties) {
        const auto definesIt = [&](const ClassDefinition& each) {
            return className.value_or(each.name) == each.name && isAssetField(each, property.key);
        };
        if (std::ranges::any_of(headers,
                                [&](const Header* each) { return std::ranges::any_of(each->classes, definesIt); }))
            visitAssetItems(property.value, visit);
    }
}

void visitAssetDefaults(ClassDefinition& definition, const AssetVisitor& visit) {
    for (FieldDefinition& field : definition.fields)
        if (field.type == FieldType::Asset)
            visitAssetItems(field.defaultValue, visit);
}

void forEachAssetOf(const Node& node, const Header& header, const std::function<void(const std::string&)>& visit) {
    Node copy = node;
    visitReferences(copy, header, {.asset = visit});
}

void forEachDefaultAsset(const Header& header, const std::function<void(const std::string&)>& visit) {
    for (ClassDefinition definition : header.classes)
        visitAssetDefaults(definition, visit);
}

std::vector<std::string> classesNamedBy(const Node& node) {
    std::vector<std::string> names;
    if (!node.details->className.empty())
        names.push_back(node.details->className);
    if (const auto* instance = node.as<Instance>())
        for (const Override& changes : instance->overrides)
            for (const OverriddenValue& each : changes.keys)
                if (const auto* name = std::get_if<std::string>(&each.value); name && each.key == "class")
                    names.push_back(*name);
    return names;
}

std::vector<HeldReference> referencesOf(const Node& node, const Header& header) {
    Node filled = node;
    fillDefaults(filled, header);
    std::vector<HeldReference> references;
    for (const UserProperty& property : filled.details->properties) {
        if (property.isPlain())
            continue;
        const Value value = property.toValue();
        for (const Value& item : itemsOf(value))
            if (const auto* target = std::get_if<NodeReference>(&item))
                references.push_back({property.name, *target});
    }
    return references;
}

NodeIds referrersOf(const SceneTree& scene, const Selection& targets, const std::string& level, bool isSameScene) {
    const auto isTarget = [&](const HeldReference& each) {
        return (each.target.level.empty() ? isSameScene : each.target.level == level) &&
               targets.contains(each.target.node);
    };
    NodeIds referrers;
    for (const Slot slot : scene.documentOrder())
        if (const Node& node = scene[slot];
            hasGameData(node) && std::ranges::any_of(referencesOf(node, scene.header()), isTarget))
            referrers.push_back(node.id);
    return referrers;
}

} // namespace standee
