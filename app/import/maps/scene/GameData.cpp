#include "app/import/maps/scene/GameData.h"

#include "core/classes/FieldValues.h"

#include <unordered_set>

namespace standee::maps {
namespace {

void dropLostReferences(MapScene& scene) {
    std::unordered_set<NodeId> ids;
    for (const Node& node : scene.nodes)
        ids.insert(node.id);
    const auto isLost = [&ids](const Value& item) {
        const auto* reference = std::get_if<NodeReference>(&item);
        return reference && reference->level.empty() && !ids.contains(reference->node);
    };
    for (Node& node : scene.nodes) {
        if (std::ranges::all_of(node.details->properties, &UserProperty::isPlain))
            continue;
        const std::vector<UserProperty> properties = node.details->properties;
        for (const UserProperty& property : properties) {
            Value value = property.toValue();
            if (std::ranges::none_of(itemsOf(value), isLost))
                continue;
            scene.notKept.push_back(
                Text::tr("the reference \"%1\" of %2, which points at nothing").arg(property.name).arg(node.mention()));
            if (auto* list = std::get_if<ValueList>(&value))
                std::erase_if(list->items, isLost);
            else
                value = {};
            setPropertyValue(node, property.name, value);
        }
    }
}

void loosenFields(ClassDefinition& definition, const std::vector<Node*>& members, std::vector<Text>& notKept) {
    std::erase_if(definition.fields, [&](const FieldDefinition& field) {
        const auto misfit = std::ranges::find_if(members, [&field](const Node* node) {
            const Value own = propertyValue(*node, field.name);
            return own != Value() && !whyNotAValueOf(field, own).empty();
        });
        if (misfit == members.end())
            return false;
        notKept.push_back(
            Text::tr("the type of the field \"%1\" of the class \"%2\", which the value of %3 does not fit")
                .arg(field.name)
                .arg(definition.name)
                .arg((*misfit)->mention()));
        for (Node* node : members)
            setPropertyValue(*node, field.name, fieldValue(*node, field));
        return true;
    });
}

} // namespace

void reconcileGameData(MapScene& scene) {
    std::map<std::string, std::vector<Node*>> members;
    for (Node& node : scene.nodes)
        if (!node.details->className.empty())
            members[node.details->className].push_back(&node);
    for (ClassDefinition& definition : scene.header.classes)
        if (const auto found = members.extract(definition.name))
            loosenFields(definition, found.mapped(), scene.notKept);
    for (const auto& entry : members)
        scene.header.classes.push_back({.name = entry.first});
    dropLostReferences(scene);
}

} // namespace standee::maps
