#pragma once

#include "core/scene/Header.h"
#include "core/scene/Node.h"

#include <algorithm>
#include <span>

namespace standee {

/// Null for a node with no class, or with one that the header lacks.
inline const ClassDefinition* classOf(const Node& node, const Header& header) {
    return node.details->className.empty() ? nullptr : header.classNamed(node.details->className);
}

/// Whether the node has a class, or a property that is more than a string, a number or a boolean.
inline bool hasGameData(const Node& node) {
    return !node.details->className.empty() || !std::ranges::all_of(node.details->properties, &UserProperty::isPlain);
}

/// The items of a list, or else the value itself.
std::span<Value> itemsOf(Value& value);
std::span<const Value> itemsOf(const Value& value);

/// `monostate` when the node has no such property.
Value propertyValue(const Node& node, std::string_view name);
/// `monostate` removes the property.
void setPropertyValue(Node& node, const std::string& name, const Value& value);

/// The node's own value, or else the field's default.
Value fieldValue(const Node& node, const FieldDefinition& field);
/// Gives the node the defaults of those fields of its class for which it has no value.
void fillDefaults(Node& node, const Header& header);

/// Why one value, or one item of a list, does not suit the field's type, range or choices. Empty when it does. What a
/// reference names is not looked up.
Text whyNotAnItemOf(const FieldDefinition& field, const Value& item);
/// The same for a whole value, which must be a list exactly when the field is one.
Text whyNotAValueOf(const FieldDefinition& field, const Value& value);

} // namespace standee
