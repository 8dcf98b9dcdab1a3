#pragma once

#include "core/scene/Values.h"

#include <variant>

namespace standee {

struct ValueList;

/// A property's value, whatever its member's type. `monostate` is an optional one that is not set. Integers and
/// the index of a choice are doubles, which hold all of ours exactly.
using Value =
    std::variant<std::monostate, bool, double, Vec2, Vec3, Vec4, Color, std::string, NodeReference, ValueList>;

struct ValueList {
    std::vector<Value> items;
    bool operator==(const ValueList& other) const;
};

} // namespace standee
