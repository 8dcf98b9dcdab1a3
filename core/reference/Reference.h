#pragma once

// What the property tables say, for readers outside C++: the JSON Schema, the manual and the JavaScript runtime.

#include "core/property/Property.h"

namespace standee::reference {

/// One kind of object in the file, with those of its keys that hold plain values.
struct Shape {
    std::string name;
    std::vector<PropertyInfo> keys;
};

/// `node` has the keys that every type of node shares, and `sprite`, `model` and `camera` only their own.
const std::vector<Shape>& shapes();

/// The key's default as JSON. Empty when it is required, or is simply absent by default.
std::string defaultJson(const PropertyInfo& key);
/// `["a", "b"]`
std::string choicesJson(const std::vector<Choice>& choices);

std::string schemaText();
/// A JavaScript module of every shape's keys, with their types.
std::string scriptText();
/// Fills each `<!-- keys: SHAPE -->` … `<!-- end -->` of the manual's page with that shape's table.
std::string pageText(std::string page);

} // namespace standee::reference
