#include "core/prefab/Overrides.h"

#include "core/classes/FieldValues.h"
#include "core/property/Tables.h"

#include <algorithm>

namespace standee {

std::vector<std::string> applyOverride(Node& part, const Override& changes) {
    std::vector<std::string> skipped;
    for (const auto& [key, value] : changes.keys) {
        const auto* property = findProperty(nodeTable(part.type()), key);
        const bool isDefault = property && (value == Value() || value == property->defaultValue);
        // A required key, such as a nested instance's prefab, has no default to go back to.
        if (property && property->holdsKindOf(value) && !(isDefault && property->required))
            assign(part, *property, isDefault ? property->defaultValue : value);
        else
            skipped.push_back(key);
    }
    for (const OverriddenValue& property : changes.properties)
        setPropertyValue(part, property.key, property.value);
    return skipped;
}

Override differencesBetween(const Node& before, const Node& after) {
    Override changes;
    if (before == after)
        return changes;
    for (const Property<Node>& property : nodeTable(after.type())) {
        const bool isStructure = property.key == "id" || property.key == "parent";
        if (Value value = property.get(after); !isStructure && value != property.get(before))
            changes.keys.push_back({std::string(property.key), std::move(value)});
    }
    const std::vector<UserProperty>&old = before.details->properties, &now = after.details->properties;
    for (const UserProperty& property : now)
        if (std::ranges::count(old, property) == 0)
            changes.properties.push_back({property.name, property.toValue()});
    for (const UserProperty& property : old)
        if (std::ranges::count(now, property.name, &UserProperty::name) == 0)
            changes.properties.push_back({property.name, {}});
    return changes;
}

bool applyAtStartOfPath(Node& first, const Override& changes) {
    if (changes.part.size() == 1) {
        applyOverride(first, changes);
        return true;
    }
    if (!first.as<Instance>())
        return false;
    Override inner = changes;
    inner.part.erase(inner.part.begin());
    first.edit<Instance>().addOverride(inner);
    return true;
}

} // namespace standee
