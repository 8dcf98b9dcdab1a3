#include "core/classes/FieldValues.h"

#include "core/base/Limits.h"
#include "core/format/JsonText.h"

#include <algorithm>
#include <cmath>

namespace standee {
namespace {

Text wrongType(const Text& expected, const Value& found) {
    constexpr size_t maxBytes = 80;
    const std::string json = jsonText(found);
    return Text::tr("it must be %1, not %2")
        .arg(expected)
        .arg(json.size() > maxBytes ? Text::tr("a long value") : Text::verbatim(json));
}

Text whyOutOfRange(const FieldDefinition& field, double number) {
    if (field.min && number < *field.min)
        return Text::tr("it must be at least %1, not %2").arg(formatNumber(*field.min)).arg(formatNumber(number));
    if (field.max && number > *field.max)
        return Text::tr("it must be at most %1, not %2").arg(formatNumber(*field.max)).arg(formatNumber(number));
    return {};
}

/// Beyond the limit, a double no longer holds every whole number.
bool isWholeNumber(double number) {
    return number == std::floor(number) && std::abs(number) <= static_cast<double>(limits::nodeId);
}

} // namespace

std::span<Value> itemsOf(Value& value) {
    auto* list = std::get_if<ValueList>(&value);
    return list ? std::span(list->items) : std::span<Value>(&value, 1);
}

std::span<const Value> itemsOf(const Value& value) {
    const auto* list = std::get_if<ValueList>(&value);
    return list ? std::span(list->items) : std::span<const Value>(&value, 1);
}

Value propertyValue(const Node& node, std::string_view name) {
    const auto found = std::ranges::find(node.details->properties, name, &UserProperty::name);
    return found == node.details->properties.end() ? Value() : found->toValue();
}

void setPropertyValue(Node& node, const std::string& name, const Value& value) {
    std::vector<UserProperty>& properties = node.details.edit().properties;
    const auto known = std::ranges::find(properties, name, &UserProperty::name);
    const std::optional<UserProperty> property = UserProperty::of(name, value);
    if (property)
        (known == properties.end() ? properties.emplace_back() : *known) = *property;
    else if (known != properties.end())
        properties.erase(known);
}

Value fieldValue(const Node& node, const FieldDefinition& field) {
    const Value own = propertyValue(node, field.name);
    return own == Value() ? field.defaultValue : own;
}

void fillDefaults(Node& node, const Header& header) {
    if (const ClassDefinition* definition = classOf(node, header))
        for (const FieldDefinition& field : definition->fields)
            if (field.defaultValue != Value() && propertyValue(node, field.name) == Value())
                setPropertyValue(node, field.name, field.defaultValue);
}

Text whyNotAnItemOf(const FieldDefinition& field, const Value& item) {
    const auto* words = std::get_if<std::string>(&item);
    const auto* number = std::get_if<double>(&item);
    const auto unless = [&item](bool suits, const Text& expected) {
        return suits ? Text() : wrongType(expected, item);
    };
    switch (field.type) {
    case FieldType::Text:
        return unless(words != nullptr, Text::tr("text"));
    case FieldType::Integer:
        return number && isWholeNumber(*number) ? whyOutOfRange(field, *number)
                                                : wrongType(Text::tr("a whole number"), item);
    case FieldType::Number:
        return number ? whyOutOfRange(field, *number) : wrongType(Text::tr("a number"), item);
    case FieldType::Boolean:
        return unless(std::holds_alternative<bool>(item), Text::tr("true or false"));
    case FieldType::Color:
        return unless(words && Color::parse(*words), Text::tr("a colour, #rrggbb or #rrggbbaa"));
    case FieldType::Choice:
        if (words && std::ranges::count(field.choices, *words) > 0)
            return {};
        return wrongType(Text::tr("one of %1").arg(jsonList(field.choices, jsonString)), item);
    case FieldType::Node:
        return unless(std::holds_alternative<NodeReference>(item),
                      Text::tr("a reference to a node, such as {\"node\": 4}"));
    case FieldType::Asset:
        return unless(words != nullptr, Text::tr("the id of an asset"));
    }
    return {};
}

Text whyNotAValueOf(const FieldDefinition& field, const Value& value) {
    if (!field.list)
        return whyNotAnItemOf(field, value);
    if (!std::holds_alternative<ValueList>(value))
        return wrongType(Text::tr("a list"), value);
    for (int number = 1; const Value& item : itemsOf(value)) {
        if (const Text cause = whyNotAnItemOf(field, item); !cause.empty())
            return Text::tr("item %1: %2").arg(number).arg(cause);
        ++number;
    }
    return {};
}

} // namespace standee
