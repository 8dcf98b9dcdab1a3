#include "core/classes/ClassRenames.h"

#include "core/classes/ClassEdits.h"
#include "core/classes/FieldValues.h"
#include "core/prefab/PartIds.h"

namespace standee {
namespace {

using Of = ClassRename::Of;

void renameChoiceIn(Value& value, const ClassRename& rename) {
    for (Value& item : itemsOf(value))
        if (item == Value(rename.from))
            item = rename.to;
}

void renameInDefinition(ClassDefinition& definition, const ClassRename& rename) {
    if (rename.of == Of::Class && definition.name == rename.from)
        definition.name = rename.to;
    if (rename.of == Of::Class || definition.name != rename.className)
        return;
    for (FieldDefinition& field : definition.fields) {
        if (rename.of == Of::Field && field.name == rename.from)
            field.name = rename.to;
        if (rename.of == Of::Choice && field.name == rename.field) {
            std::ranges::replace(field.choices, rename.from, rename.to);
            renameChoiceIn(field.defaultValue, rename);
        }
    }
}

/// A property that has the new name already becomes the field's value, and the old one stays beside it.
void renameInProperties(std::vector<OverriddenValue>& properties, const ClassRename& rename) {
    const bool isTaken = std::ranges::count(properties, rename.to, &OverriddenValue::key) > 0;
    for (OverriddenValue& each : properties) {
        if (rename.of == Of::Field && each.key == rename.from && !isTaken)
            each.key = rename.to;
        if (rename.of == Of::Choice && each.key == rename.field)
            renameChoiceIn(each.value, rename);
    }
}

void renameInOverrides(Instance& instance, const Header& owner, const ClassRename& rename, const PartLookup& parts) {
    for (Override& changes : instance.overrides) {
        for (OverriddenValue& each : changes.keys)
            if (rename.of == Of::Class && each.key == "class" && each.value == Value(rename.from))
                each.value = rename.to;
        if (rename.of != Of::Class && !changes.properties.empty() &&
            parts.classOf(owner, instance, changes) == rename.className)
            renameInProperties(changes.properties, rename);
    }
}

Node renamedNode(Node node, const Header& owner, const ClassRename& rename, const PartLookup& parts) {
    if (rename.of == Of::Class && node.details->className == rename.from)
        node.details.edit().className = rename.to;
    if (rename.of != Of::Class && node.details->className == rename.className) {
        std::vector<OverriddenValue> properties;
        for (const UserProperty& property : node.details->properties)
            properties.push_back({property.name, property.toValue()});
        renameInProperties(properties, rename);
        node.details.edit().properties.clear();
        for (const OverriddenValue& property : properties)
            setPropertyValue(node, property.key, property.value);
    }
    if (const auto* instance = node.as<Instance>(); instance && !instance->overrides.empty())
        renameInOverrides(node.edit<Instance>(), owner, rename, parts);
    return node;
}

/// The one name that only `before` has and the one that only `after` has, where there is exactly one of each.
template <class T, class NameOf>
std::optional<ClassRename> replacedName(ClassRename rename, const std::vector<T>& before, const std::vector<T>& after,
                                        NameOf nameOf) {
    const auto onlyIn = [&nameOf](const std::vector<T>& one, const std::vector<T>& other) {
        std::vector<std::string> names;
        for (const T& item : one)
            if (std::ranges::count(other, std::invoke(nameOf, item), nameOf) == 0)
                names.push_back(std::invoke(nameOf, item));
        return names;
    };
    const std::vector<std::string> gone = onlyIn(before, after), added = onlyIn(after, before);
    if (gone.size() != 1 || added.size() != 1)
        return std::nullopt;
    rename.from = gone.front();
    rename.to = added.front();
    return rename;
}

std::optional<ClassRename> renameInClass(const ClassDefinition& before, const ClassDefinition& after) {
    if (auto rename = replacedName({Of::Field, after.name}, before.fields, after.fields, &FieldDefinition::name))
        return rename;
    for (const FieldDefinition& field : after.fields)
        if (const FieldDefinition* old = before.field(field.name))
            if (auto rename =
                    replacedName({Of::Choice, after.name, field.name}, old->choices, field.choices, std::identity()))
                return rename;
    return std::nullopt;
}

} // namespace

bool ClassRename::isDefined(const std::string& name, const Header& header) const {
    const ClassDefinition* definition = header.classNamed(of == Of::Class ? name : className);
    if (!definition || of == Of::Class)
        return definition != nullptr;
    const FieldDefinition* found = definition->field(of == Of::Field ? name : field);
    return found && (of == Of::Field || std::ranges::count(found->choices, name) > 0);
}

Status renameEverywhere(Transaction& transaction, const ClassRename& rename) {
    if (rename.from == rename.to)
        return Done{};
    const Header before = transaction.scene().header();
    if (rename.to.empty())
        return Text::tr("the name must not be empty");
    if (rename.isDefined(rename.to, before))
        return Text::tr("the name \"%1\" is taken").arg(rename.to);
    transaction.updateHeader([&rename](Header& header) {
        for (ClassDefinition& definition : header.classes)
            renameInDefinition(definition, rename);
    });
    followRename(transaction, rename, before);
    editEachPrefab(transaction, [&](Transaction& prefab) { followRename(prefab, rename, before); });
    return Done{};
}

NodeIds nodesToRename(const Scene& scene, const ClassRename& rename, const Header& withPrefabs) {
    NodeIds ids;
    for (const Slot slot : scene.documentOrder())
        if (renamedNode(scene[slot], scene.header(), rename, PartLookup(withPrefabs)) != scene[slot])
            ids.push_back(scene[slot].id);
    return ids;
}

void followRename(Transaction& transaction, const ClassRename& rename, const Header& withPrefabs,
                  const Selection& spared) {
    const Scene& scene = transaction.scene();
    for (const NodeId id : nodesToRename(scene, rename, withPrefabs))
        if (!spared.contains(id))
            transaction.update(
                id, [&](Node& node) { node = renamedNode(node, scene.header(), rename, PartLookup(withPrefabs)); });
    if (!rename.isDefined(rename.to, scene.header()))
        transaction.updateHeader([&rename](Header& header) {
            for (ClassDefinition& definition : header.classes)
                if (!definition.inProject)
                    renameInDefinition(definition, rename);
        });
}

std::optional<ClassRename> renameBetween(const std::vector<ClassDefinition>& before,
                                         const std::vector<ClassDefinition>& after) {
    if (auto rename = replacedName({Of::Class}, before, after, &ClassDefinition::name))
        return rename;
    for (const ClassDefinition& definition : after)
        if (const auto old = std::ranges::find(before, definition.name, &ClassDefinition::name); old != before.end())
            if (auto rename = renameInClass(*old, definition))
                return rename;
    return std::nullopt;
}

void redirectLevel(Transaction& transaction, const std::string& from, const std::string& to) {
    const auto redirected = [&](Value value) {
        for (Value& item : itemsOf(value))
            if (auto* reference = std::get_if<NodeReference>(&item); reference && reference->level == from)
                reference->level = to;
        return value;
    };
    const Scene& scene = transaction.scene();
    for (const Slot slot : scene.documentOrder())
        transaction.update(scene[slot].id, [&](Node& node) {
            for (const UserProperty& property : scene[slot].details->properties)
                if (!property.isPlain())
                    setPropertyValue(node, property.name, redirected(property.toValue()));
            if (node.as<Instance>())
                for (Override& changes : node.edit<Instance>().overrides)
                    for (OverriddenValue& property : changes.properties)
                        property.value = redirected(property.value);
        });
}

} // namespace standee
