#pragma once

#include "core/scene/Values.h"

#include <variant>

namespace standee {

struct ValueList;

/// What a file has where one of the user's properties can hold no such thing. It is kept, and reported.
struct RawJson {
    std::string text;
    bool operator==(const RawJson&) const = default;
};

/// A property's value, whatever its member's type. `monostate` is an optional one that is not set. Integers and
/// the index of a choice are doubles, which hold all of ours exactly.
using Value =
    std::variant<std::monostate, bool, double, Vec2, Vec3, Vec4, Color, std::string, NodeReference, ValueList, RawJson>;

struct ValueList {
    std::vector<Value> items;
    bool operator==(const ValueList& other) const;
};

} // namespace standee
