#include "core/format/ValueReader.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace standee {
namespace {

std::optional<Value> readReference(const Json& json, const PropertyInfo& property, DiagnosticCollector& diagnostics) {
    const Json *node = json.find("node"), *level = json.find("level");
    const double id = node && node->is(JsonType::Number) ? node->number() : 0;
    const bool isId = id >= 1 && id <= static_cast<double>(limits::nodeId) && id == std::floor(id);
    if (isId && json.size == (level ? 2U : 1U) && (!level || level->is(JsonType::String)))
        return NodeReference{static_cast<NodeId>(id), level ? std::string(level->text) : ""};
    diagnostics.error(json.offset,
                      Text::tr("\"%1\" must be a reference to a node, such as {\"node\": 4}").arg(property.key));
    return std::nullopt;
}

std::optional<Value> readVector(const Json& json, const PropertyInfo& property, DiagnosticCollector& diagnostics) {
    const int count = componentCount(property.kind);
    Components numbers;
    if (json.is(JsonType::Array) && json.size == static_cast<uint32_t>(count))
        for (const Json& element : json)
            if (element.is(JsonType::Number))
                numbers.values[numbers.count++] = element.number();
    if (numbers.count == count)
        return numbers.toValue();
    diagnostics.error(json.offset, Text::tr("\"%1\" must be a list of %2 numbers").arg(property.key).arg(count));
    return std::nullopt;
}

std::optional<Value> readString(const Json& json, const PropertyInfo& property, DiagnosticCollector& diagnostics) {
    if (property.kind == ValueKind::Color) {
        if (const auto color = Color::parse(json.text))
            return *color;
        diagnostics.error(
            json.offset,
            Text::tr("\"%1\" must be a colour, #rrggbb or #rrggbbaa, not \"%2\"").arg(property.key).arg(json.text));
        return std::nullopt;
    }
    if (property.kind == ValueKind::Choice) {
        if (const auto index = choiceIndex(property.choices, json.text))
            return static_cast<double>(*index);
        diagnostics.warn(json.offset, Text::tr("\"%1\" is not a known \"%2\"; it acts as \"%3\"")
                                          .arg(json.text)
                                          .arg(property.key)
                                          .arg(property.choices.front().key));
        return std::nullopt;
    }
    std::string words(json.text);
    if (property.role == Role::Path && !isDataUri(words))
        std::ranges::replace(words, '\\', '/');
    return words;
}

std::optional<Value> readSingle(const Json& json, const PropertyInfo& property, DiagnosticCollector& diagnostics) {
    std::optional<Value> value;
    if (const int count = componentCount(property.kind); count > 1)
        value = readVector(json, property, diagnostics);
    else if (count == 1)
        value = expect(json, JsonType::Number, property.key, diagnostics) ? std::optional(json.number()) : std::nullopt;
    else if (property.kind == ValueKind::Boolean)
        value = expect(json, JsonType::Flag, property.key, diagnostics) ? std::optional(json.flag()) : std::nullopt;
    else if (property.kind == ValueKind::Reference)
        value = readReference(json, property, diagnostics);
    else if (expect(json, JsonType::String, property.key, diagnostics))
        value = readString(json, property, diagnostics);
    if (const Text invalid = value ? property.whyInvalid(*value) : Text(); !invalid.empty()) {
        diagnostics.error(json.offset, invalid);
        return std::nullopt;
    }
    return value;
}

std::optional<Value> readNested(const Json& json, const PropertyInfo& property, int listDepth,
                                DiagnosticCollector& diagnostics) {
    if (listDepth == 0)
        return readSingle(json, property, diagnostics);
    if (!expect(json, JsonType::Array, property.key, diagnostics))
        return std::nullopt;
    ValueList list;
    for (const Json& element : json)
        if (auto item = readNested(element, property, listDepth - 1, diagnostics))
            list.items.push_back(std::move(*item));
    return list.items.size() == json.size ? std::optional<Value>(std::move(list)) : std::nullopt;
}

/// One of more than 15 digits, which a double may not hold.
bool isLongInteger(const Json& json) {
    return json.is(JsonType::Number) && json.text.size() > 15 &&
           json.text.find_first_of(".eE") == std::string_view::npos;
}

} // namespace

bool expect(const Json& value, JsonType type, std::string_view key, DiagnosticCollector& diagnostics) {
    if (value.is(type))
        return true;
    const std::array kinds{Text::tr("null"),     Text::tr("true or false"), Text::tr("a number"),
                           Text::tr("a string"), Text::tr("a list"),        Text::tr("an object")};
    diagnostics.error(value.offset, Text::tr("\"%1\" has the wrong type: expected %2, found %3")
                                        .arg(key)
                                        .arg(kinds.at(static_cast<size_t>(type)))
                                        .arg(kinds.at(static_cast<size_t>(value.type))));
    return false;
}

std::optional<size_t> choiceIndex(const std::vector<Choice>& choices, std::string_view key) {
    const auto found = std::ranges::find(choices, key, &Choice::key);
    return found == choices.end() ? std::nullopt : std::optional<size_t>(found - choices.begin());
}

std::optional<Value> readValue(const Json& json, const PropertyInfo& property, DiagnosticCollector& diagnostics) {
    return readNested(json, property, property.listDepth, diagnostics);
}

Value readPropertyValue(const Json& json) {
    if (json.is(JsonType::String))
        return std::string(json.text);
    if (json.is(JsonType::Number) && std::isfinite(json.number()))
        return json.number();
    if (json.is(JsonType::Flag))
        return json.flag();
    if (json.is(JsonType::Array)) {
        ValueList list;
        for (const Json& item : json)
            list.items.push_back(item.is(JsonType::Array) ? RawJson{item.serialized()} : readPropertyValue(item));
        return list;
    }
    DiagnosticCollector ignored;
    return readReference(json, {}, ignored).value_or(RawJson{json.serialized()});
}

void warnOfRoundedIntegers(const Json& json, DiagnosticCollector& diagnostics) {
    if (json.is(JsonType::Array))
        for (const Json& item : json)
            warnOfRoundedIntegers(item, diagnostics);
    if (!isLongInteger(json))
        return;
    std::array<char, 320> digits{};
    const auto written =
        std::to_chars(digits.data(), digits.data() + digits.size(), json.number(), std::chars_format::fixed, 0);
    if (const std::string_view rounded(digits.data(), written.ptr); rounded != json.text)
        diagnostics.warn(json.offset,
                         Text::tr("%1 has more digits than a number holds, so a game reads %2; put it in quotes")
                             .arg(json.text)
                             .arg(rounded));
}

std::optional<UserProperty> readUserProperty(const Json& member, int version, DiagnosticCollector& diagnostics) {
    const std::string name(member.key);
    if (std::optional<UserProperty> property = UserProperty::of(name, readPropertyValue(member));
        property && (version >= 2 || property->isPlain())) {
        warnOfRoundedIntegers(member, diagnostics);
        if (isLongInteger(member))
            property->exactDigits = member.text;
        return property;
    }
    diagnostics.error(member.offset,
                      Text::tr("the property \"%1\" must be a string, a number, true or false").arg(name));
    return std::nullopt;
}

} // namespace standee
