#pragma once

#include "core/format/Json.h"
#include "core/format/JsonText.h"

#include <standee/Runtime.h>

#include <cmath>

namespace standee::runtime {

inline std::string pathOf(const Node& node) {
    return (node.parent() ? pathOf(node.parent()) + '/' : "") + node.get<std::string>("name");
}

/// What the runtime gives, as JSON.
struct Answer {
    using Members = std::initializer_list<std::pair<const char*, std::string>>;

    static std::string object(Members members) {
        JsonObjectText json;
        for (const auto& member : members)
            json.raw(member.first, member.second);
        return json.finish();
    }
    static std::string of(std::monostate) { return "null"; }
    static std::string of(bool flag) { return flag ? "true" : "false"; }
    static std::string of(double number) { return jsonText(number); }
    static std::string of(const std::string& text) { return jsonString(text); }
    static std::string of(const Node& node) { return node ? of(pathOf(node)) : "null"; }
    static std::string of(const LevelReference& reference) {
        return object({{"level", of(reference.level)}, {"id", std::to_string(reference.id)}});
    }
    static std::string of(const Field& field) {
        if (const auto* node = std::get_if<Node>(&field); node && *node)
            return object({{"node", of(*node)}});
        return std::visit([](const auto& held) { return of(held); }, field);
    }
    static std::string of(const PlacedShape& shape) {
        const std::array<std::string, 4> forms{"box", "cylinder", "polygon", "heights"};
        return object({{"form", of(forms.at(static_cast<size_t>(shape.form)))},
                       {"role", jsonString(shape.trigger ? "trigger" : "solid")},
                       {"climbable", of(shape.climbable)},
                       {"size", of(shape.size)},
                       {"points", of(shape.points)},
                       {"origin", of(shape.origin)},
                       {"axes", of(shape.axes)}});
    }
    static std::string of(const PlayerSettings& player) {
        return object({{"node", of(player.body.node)},
                       {"radius", of(player.body.radius)},
                       {"step", of(player.body.step)},
                       {"height", of(player.body.height)},
                       {"speed", of(player.speed)},
                       {"walkClip", of(player.walkClip)},
                       {"cameraMin", of(player.cameraMin)},
                       {"cameraMax", of(player.cameraMax)}});
    }
    static std::string of(const MoveResult& moved) {
        return object({{"position", of(moved.position)}, {"blockedBy", of(moved.blockedBy)}});
    }
    template <class T>
    static std::string of(const std::optional<T>& value) {
        return value ? of(*value) : "null";
    }
    template <std::ranges::range List>
    static std::string of(const List& list) {
        return jsonList(list, [](const auto& item) { return of(item); });
    }
};

/// The actual objects may have more keys.
inline bool matches(const Json& actual, const Json& expected) {
    if (expected.is(JsonType::Number))
        return actual.is(JsonType::Number) && std::abs(actual.number() - expected.number()) <= 1e-6;
    if (expected.is(JsonType::Object)) {
        bool same = true;
        for (const Json& member : expected)
            same = same && actual.find(member.key) && matches(*actual.find(member.key), member);
        return same;
    }
    if (!expected.is(JsonType::Array))
        return actual.serialized() == expected.serialized();
    bool same = actual.is(JsonType::Array) && actual.size == expected.size;
    for (auto item = actual.begin(), wanted = expected.begin(); same && wanted != expected.end(); ++item, ++wanted)
        same = matches(*item, *wanted);
    return same;
}

} // namespace standee::runtime
