#include "core/classes/ClassEdits.h"

#include "core/classes/FieldReferences.h"
#include "core/classes/FieldValues.h"
#include "core/scene/PrefabFile.h"

namespace standee {
namespace {

void removeClassFromFile(Transaction& transaction, const std::string& name) {
    const Scene& scene = transaction.scene();
    for (const Slot slot : scene.documentOrder())
        if (std::ranges::count(classesNamedBy(scene[slot]), name) > 0)
            transaction.update(scene[slot].id, [&name](Node& node) {
                if (node.details->className == name)
                    node.details.edit().className.clear();
                if (!node.as<Instance>())
                    return;
                std::vector<Override>& overrides = node.edit<Instance>().overrides;
                for (Override& changes : overrides)
                    std::erase(changes.keys, OverriddenValue{"class", name});
                std::erase_if(overrides, [](const Override& changes) { return changes.empty(); });
            });
    transaction.updateHeader([&name](Header& header) {
        std::erase_if(header.classes, [&name](const ClassDefinition& each) { return each.name == name; });
    });
}

} // namespace

void putClass(Transaction& transaction, ClassDefinition definition) {
    transaction.updateHeader([&definition](Header& header) {
        const auto known = std::ranges::find(header.classes, definition.name, &ClassDefinition::name);
        const bool isNew = known == header.classes.end();
        definition.inProject = isNew ? !header.project.empty() : known->inProject;
        (isNew ? header.classes.emplace_back() : *known) = definition;
    });
}

void putClassEverywhere(Transaction& transaction, const ClassDefinition& definition) {
    putClass(transaction, definition);
    editEachPrefab(transaction, [&definition](Transaction& prefab) {
        const ClassDefinition* own = prefab.scene().header().classNamed(definition.name);
        if (!own || own->inProject)
            return;
        // A prefab has its own ids for assets, so such a default stays as the prefab has it.
        ClassDefinition wanted = definition;
        for (FieldDefinition& field : wanted.fields)
            if (const FieldDefinition* old = own->field(field.name); field.type == FieldType::Asset)
                field.defaultValue =
                    old && old->type == field.type && old->list == field.list ? old->defaultValue : Value();
        putClass(prefab, wanted);
    });
}

void removeClass(Transaction& transaction, const std::string& name) {
    removeClassFromFile(transaction, name);
    editEachPrefab(transaction, [&name](Transaction& prefab) { removeClassFromFile(prefab, name); });
}

std::set<std::string> classesInUse(const SceneTree& scene) {
    std::set<std::string> names;
    for (const Slot slot : scene.documentOrder())
        for (std::string& name : classesNamedBy(scene[slot]))
            names.insert(std::move(name));
    return names;
}

void editEachPrefab(Transaction& transaction, const std::function<void(Transaction&)>& change) {
    transaction.updateHeader([&change](Header& header) {
        for (auto& entry : header.prefabs) {
            PrefabFile edited = *entry.second;
            if (!edited.scene)
                continue;
            Transaction inner(*edited.scene);
            change(inner);
            if (!inner.commit().empty())
                entry.second = sealed(edited);
        }
    });
}

} // namespace standee
