#include "core/property/Property.h"

#include <algorithm>
#include <cmath>

namespace standee {

std::vector<Choice> choicesOfVersion(std::vector<Choice> choices, int version) {
    std::erase_if(choices, [version](const Choice& choice) { return choice.since > version; });
    return choices;
}

Text PropertyInfo::whyInvalid(const Value& value) const {
    if (const auto* list = std::get_if<ValueList>(&value))
        for (const Value& item : list->items)
            if (Text reason = whyInvalid(item); !reason.empty())
                return reason;
    if (kind == ValueKind::Choice)
        return {};
    const Components numbers = Components::of(value);
    const Range allowed = limits();
    for (int index = 0; index < numbers.count; ++index) {
        const double number = numbers.values[index];
        if (!allowed.contains(number)) {
            const Text sentence = allowed.open ? Text::tr("\"%1\" must be above %2 and below %3, not %4")
                                               : Text::tr("\"%1\" must be from %2 to %3, not %4");
            return sentence.arg(key).arg(allowed.min).arg(allowed.max).arg(number);
        }
        if (integral && number != std::floor(number))
            return Text::tr("\"%1\" must be a whole number, not %2").arg(key).arg(number);
    }
    return {};
}

bool PropertyInfo::holdsKindOf(const Value& value) const {
    const auto holds = [this](const auto& self, const Value& each, int depth) -> bool {
        if (const auto* list = std::get_if<ValueList>(&each))
            return depth > 0 &&
                   std::ranges::all_of(list->items, [&](const Value& item) { return self(self, item, depth - 1); });
        const int count = kind == ValueKind::Choice ? 1 : componentCount(kind);
        return depth == 0 && Components::of(each).count == count;
    };
    return value == Value() || holds(holds, value, listDepth);
}

Components Components::of(const Value& value) {
    if (const auto* one = std::get_if<double>(&value))
        return {{*one, 0, 0, 0}, 1};
    if (const auto* two = std::get_if<Vec2>(&value))
        return {{*two, 0, 0}, 2};
    if (const auto* three = std::get_if<Vec3>(&value))
        return {{*three, 0}, 3};
    if (const auto* four = std::get_if<Vec4>(&value))
        return {*four, 4};
    return {};
}

Value Components::toValue() const {
    switch (count) {
    case 1:
        return values.x;
    case 2:
        return Vec2(values);
    case 3:
        return Vec3(values);
    case 4:
        return values;
    default:
        return {};
    }
}

int componentCount(ValueKind kind) {
    switch (kind) {
    case ValueKind::Number:
        return 1;
    case ValueKind::Vector2:
        return 2;
    case ValueKind::Vector3:
        return 3;
    case ValueKind::Vector4:
        return 4;
    default:
        return 0;
    }
}

} // namespace standee
