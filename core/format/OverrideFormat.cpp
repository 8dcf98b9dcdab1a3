#include "core/format/OverrideFormat.h"

#include "core/base/Limits.h"
#include "core/format/JsonText.h"
#include "core/format/ValueReader.h"
#include "core/property/Tables.h"

#include <algorithm>
#include <charconv>

namespace standee {
namespace {

/// Appends the ids of `5/2` to `path`. Returns false for any other text.
bool appendPartPath(std::string_view text, PartPath& path) {
    for (const char *at = text.data(), *end = at + text.size();; ++at) {
        NodeId id = 0;
        at = std::from_chars(at, end, id).ptr;
        if (id == 0 || id > limits::nodeId || (at != end && *at != '/'))
            return false;
        path.push_back(id);
        if (at == end)
            return true;
    }
}

void readOverriddenProperties(const Json& object, Override& changes, DiagnosticCollector& diagnostics) {
    if (!expect(object, JsonType::Object, object.key, diagnostics))
        return;
    for (const Json& member : object) {
        if (member.is(JsonType::Null))
            changes.properties.push_back({std::string(member.key), {}});
        else if (const auto property = readUserProperty(member, 2, diagnostics))
            changes.properties.push_back({property->name, property->toValue()});
    }
}

void readOverriddenKey(const Json& member, Override& changes, DiagnosticCollector& diagnostics) {
    const std::string key(member.key);
    if (key == "id" || key == "type" || key == "parent") {
        diagnostics.error(member.keyOffset, Text::tr("an override cannot set \"%1\"").arg(key));
        return;
    }
    std::optional<Value> value;
    if (const std::vector<const PropertyInfo*> candidates = partProperties(key); !candidates.empty()) {
        const auto fitting = std::ranges::find_if(candidates, [&member](const PropertyInfo* property) {
            DiagnosticCollector ignored;
            return readValue(member, *property, ignored).has_value();
        });
        value = member.is(JsonType::Null)
                    ? Value()
                    : readValue(member, **(fitting == candidates.end() ? candidates.begin() : fitting), diagnostics);
    }
    if (value)
        changes.keys.push_back({key, *value});
    else
        changes.unknownKeys.push_back({key, member.serialized()});
}

void readOverridesUnder(const PartPath& prefix, const Json& object, Instance& instance,
                        DiagnosticCollector& diagnostics) {
    if (!expect(object, JsonType::Object, object.key, diagnostics))
        return;
    for (const Json& part : object) {
        Override changes{prefix};
        if (!appendPartPath(part.key, changes.part)) {
            diagnostics.error(
                part.keyOffset,
                Text::tr("an override is named by its part's id, such as \"3\" or \"5/2\", not \"%1\"").arg(part.key));
            continue;
        }
        if (!expect(part, JsonType::Object, part.key, diagnostics))
            continue;
        for (const Json& member : part) {
            if (member.key == "properties")
                readOverriddenProperties(member, changes, diagnostics);
            else if (member.key == "overrides")
                readOverridesUnder(changes.part, member, instance, diagnostics);
            else
                readOverriddenKey(member, changes, diagnostics);
        }
        instance.addOverride(changes);
    }
}

} // namespace

void readOverrides(const Json& object, Instance& instance, DiagnosticCollector& diagnostics) {
    readOverridesUnder({}, object, instance, diagnostics);
}

std::string overridesText(const std::vector<Override>& overrides) {
    JsonObjectText parts;
    for (const Override& changes : overrides) {
        JsonObjectText members, properties;
        for (const auto& [key, value] : changes.keys)
            members.raw(key, value == Value() ? "null" : propertyText(value, *findPartProperty(key, value)));
        for (const auto& [name, value] : changes.properties)
            properties.add(name, value);
        if (!changes.properties.empty())
            members.raw("properties", properties.finish());
        for (const UnknownKey& unknown : changes.unknownKeys)
            members.raw(unknown.key, unknown.json);
        parts.raw(partPathText(changes.part), members.finish());
    }
    return parts.finish();
}

} // namespace standee
