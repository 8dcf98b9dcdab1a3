#include "app/play/TriggerNotice.h"

#include "app/base/Tr.h"

namespace standee {
namespace {

struct NamedValue {
    std::string name;
    Value value;
};

std::vector<NamedValue> valuesOf(const SceneTree& scene, const Node& node) {
    std::vector<NamedValue> values;
    if (const ClassDefinition* definition = scene.header().classNamed(node.details->className))
        for (const FieldDefinition& field : definition->fields)
            values.push_back({field.name, field.defaultValue});
    for (const UserProperty& property : node.details->properties) {
        const auto field = std::ranges::find(values, property.name, &NamedValue::name);
        (field == values.end() ? values.emplace_back() : *field) = NamedValue{property.name, property.toValue()};
    }
    std::erase_if(values, [](const NamedValue& each) { return std::holds_alternative<std::monostate>(each.value); });
    return values;
}

std::vector<Value> itemsOf(const Value& value) {
    const auto* list = std::get_if<ValueList>(&value);
    return list ? list->items : std::vector{value};
}

QString plainTextOf(const SceneTree& scene, const Value& value) {
    if (const auto* text = std::get_if<std::string>(&value))
        return toQt(*text);
    if (const auto* number = std::get_if<double>(&value))
        return toQt(formatNumber(*number));
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? Tr::tr("yes") : Tr::tr("no");
    if (const auto* raw = std::get_if<RawJson>(&value))
        return toQt(raw->text);
    if (const auto* reference = std::get_if<NodeReference>(&value)) {
        if (!reference->level.empty())
            return Tr::tr("the level %1").arg(toQt(reference->level));
        const Node* target = scene.find(reference->node);
        return target ? toQt(target->displayName()) : Tr::tr("a node that does not exist");
    }
    QStringList items;
    if (const auto* list = std::get_if<ValueList>(&value))
        for (const Value& item : list->items)
            items.append(plainTextOf(scene, item));
    return items.join(", ");
}

} // namespace

TriggerNotice noticeOf(const SceneTree& scene, const Node& trigger) {
    TriggerNotice notice{toQt(trigger.displayName()), toQt(trigger.details->className)};
    for (const NamedValue& field : valuesOf(scene, trigger))
        notice.fields.append({toQt(field.name), plainTextOf(scene, field.value)});
    return notice;
}

std::optional<NodeReference> destinationOf(const SceneTree& scene, const Node& trigger, const std::string& level) {
    for (const NamedValue& field : valuesOf(scene, trigger))
        for (const Value& item : itemsOf(field.value))
            if (const auto* reference = std::get_if<NodeReference>(&item);
                reference && !reference->level.empty() && reference->level != level)
                return *reference;
    return std::nullopt;
}

} // namespace standee
