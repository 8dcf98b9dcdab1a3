#pragma once

#include "core/format/DiagnosticCollector.h"
#include "core/property/Property.h"
#include "core/scene/Node.h"

namespace standee {

/// Reports an error, about the key `key`, unless the value is of this type.
bool expect(const Json& value, JsonType type, std::string_view key, DiagnosticCollector& diagnostics);

/// None when `key` is not among the choices.
std::optional<size_t> choiceIndex(const std::vector<Choice>& choices, std::string_view key);

/// None, with an error or a warning, when the property cannot hold it.
std::optional<Value> readValue(const Json& json, const PropertyInfo& property, DiagnosticCollector& diagnostics);

/// A string, a number, a boolean, a reference to a node, or a list of those. Anything else is kept as RawJson.
Value readPropertyValue(const Json& json);
/// For a value that readPropertyValue reads: warns of each integer in it that a double cannot hold.
void warnOfRoundedIntegers(const Json& json, DiagnosticCollector& diagnostics);
/// One member of a node's `properties`. In version 1, a value that is not a string, a number or a boolean is an error.
std::optional<UserProperty> readUserProperty(const Json& member, int version, DiagnosticCollector& diagnostics);

} // namespace standee
