#pragma once

// Turns a pointer to a member into a row of a property table.

#include "core/property/Property.h"
#include "core/scene/Node.h"

#include <limits>

namespace standee::fields {

/// Converts between a member of type T and the alternative of Value that carries it.
template <class T, class Carrier, ValueKind ofKind, bool isIntegral = false>
struct CarriedBy {
    static constexpr ValueKind kind = ofKind;
    static constexpr bool integral = isIntegral;
    static Value toValue(const T& member) { return static_cast<Carrier>(member); }
    static T fromValue(const Value& value) {
        if constexpr (std::is_integral_v<T> && isIntegral)
            return static_cast<T>(static_cast<int64_t>(std::get<Carrier>(value))); // a negative mask wraps
        else
            return static_cast<T>(std::get<Carrier>(value));
    }
};

template <class T>
struct Codec : CarriedBy<T, double, std::is_enum_v<T> ? ValueKind::Choice : ValueKind::Number, std::is_integral_v<T>> {
};
template <>
struct Codec<bool> : CarriedBy<bool, bool, ValueKind::Boolean> {};
template <>
struct Codec<Color> : CarriedBy<Color, Color, ValueKind::Color> {};
template <>
struct Codec<std::string> : CarriedBy<std::string, std::string, ValueKind::String> {};
template <class T>
struct Codec<glm::vec<2, T>> : CarriedBy<glm::vec<2, T>, Vec2, ValueKind::Vector2, std::is_integral_v<T>> {};
template <class T>
struct Codec<glm::vec<3, T>> : CarriedBy<glm::vec<3, T>, Vec3, ValueKind::Vector3, std::is_integral_v<T>> {};
template <class T>
struct Codec<glm::vec<4, T>> : CarriedBy<glm::vec<4, T>, Vec4, ValueKind::Vector4, std::is_integral_v<T>> {};
template <class T>
struct Codec<std::optional<T>> : Codec<T> {
    static Value toValue(const std::optional<T>& member) { return member ? Codec<T>::toValue(*member) : Value(); }
    static std::optional<T> fromValue(const Value& value) {
        return value.index() == 0 ? std::nullopt : std::optional<T>(Codec<T>::fromValue(value));
    }
};

/// Reaches the struct that holds a member from the thing that the table describes.
template <class Part>
struct Access {
    using Owner = Part;
    static const Part& read(const Part& owner) { return owner; }
    static Part& write(Part& owner) { return owner; }
};
template <>
struct Access<NodeDetails> {
    using Owner = Node;
    static const NodeDetails& read(const Node& node) { return *node.details; }
    static NodeDetails& write(Node& node) { return node.details.edit(); }
};
template <class Part>
    requires std::is_same_v<Part, Sprite> || std::is_same_v<Part, Model> || std::is_same_v<Part, Camera>
struct Access<Part> {
    using Owner = Node;
    static const Part& read(const Node& node) { return std::get<Part>(*node.payload); }
    static Part& write(Node& node) { return node.edit<Part>(); }
};

template <auto member>
struct Field;
template <class Part, class T, T Part::*member>
struct Field<member> {
    using Owner = typename Access<Part>::Owner;

    static Property<Owner> row(PropertyInfo info) {
        info.kind = Codec<T>::kind;
        info.integral = Codec<T>::integral;
        info.defaultValue = Codec<T>::toValue(Part{}.*member);
        if (info.integral && !info.range)
            info.range = Range{std::numeric_limits<int32_t>::min(), std::numeric_limits<int32_t>::max()};
        return {
            std::move(info), [](const Owner& owner) { return Codec<T>::toValue(Access<Part>::read(owner).*member); },
            [](Owner& owner, const Value& value) { Access<Part>::write(owner).*member = Codec<T>::fromValue(value); }};
    }
};

template <auto member>
auto field(PropertyInfo info) {
    return Field<member>::row(std::move(info));
}

constexpr Range positive{0, 1e15, true};
constexpr Range notNegative{0, 1e15};
constexpr Range zeroToOne{0, 1};

} // namespace standee::fields
