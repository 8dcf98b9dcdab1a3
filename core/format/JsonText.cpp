#include "core/format/JsonText.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace standee {

JsonObjectText& JsonObjectText::raw(std::string_view key, std::string_view json) {
    if (m_text.size() > 1)
        m_text += ", ";
    if (std::ranges::all_of(key, [](char letter) { return letter >= 'A' && letter != '\\'; }))
        m_text.append(1, '"').append(key).append(1, '"');
    else
        m_text += jsonString(key);
    m_text.append(": ").append(json);
    return *this;
}

JsonObjectText& JsonObjectText::add(std::string_view key, const Value& value) {
    return raw(key, jsonText(value));
}

std::string JsonObjectText::finish() {
    return std::move(m_text += '}');
}

std::string jsonText(const Value& value) {
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    if (const auto* string = std::get_if<std::string>(&value))
        return jsonString(*string);
    if (const auto* color = std::get_if<Color>(&value))
        return jsonString(color->hex());
    if (const auto* list = std::get_if<ValueList>(&value))
        return jsonList(list->items, jsonText);
    if (const auto* raw = std::get_if<RawJson>(&value))
        return raw->text;
    if (const auto* reference = std::get_if<NodeReference>(&value)) {
        JsonObjectText object;
        if (!reference->level.empty())
            object.add("level", reference->level);
        return object.raw("node", std::to_string(reference->node)).finish();
    }
    const Components numbers = Components::of(value);
    const auto number = [](double each) { return std::isfinite(each) ? formatNumber(each) : "null"; };
    if (numbers.count < 2)
        return numbers.count == 0 ? "null" : number(numbers.values.x);
    return jsonList(std::span(&numbers.values[0], static_cast<size_t>(numbers.count)), number);
}

std::string propertyText(const Value& value, const PropertyInfo& property) {
    if (property.kind != ValueKind::Choice)
        return jsonText(value);
    if (const auto* list = std::get_if<ValueList>(&value))
        return jsonList(list->items, [&property](const Value& item) { return propertyText(item, property); });
    return jsonString(property.choices.at(static_cast<size_t>(std::get<double>(value))).key);
}

} // namespace standee
