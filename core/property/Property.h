#pragma once

#include "core/base/Text.h"
#include "core/scene/PropertyValue.h"

namespace standee {

/// How a value is written in the file.
enum class ValueKind : uint8_t { Boolean, Number, Vector2, Vector3, Vector4, Color, String, Choice, Reference };

/// What a value means, where its kind does not say enough. It chooses the inspector's control, and marks references.
enum class Role : uint8_t { Plain, Internal, Path, Paragraph, Font, Layer, Mask, Asset, Frame, Clip, Anchor };

enum class Unit : uint8_t { None, Units, Degrees, Pixels, Fraction };

/// The heading under which the inspector shows a property.
enum class Section : uint8_t { Main, Transform, Billboard, Image, Lens, Output, Sorting, Light };

/// The numbers that are allowed. It applies to each component of a vector, and to each item of a list.
struct Range {
    double min = -1e15;
    double max = 1e15;
    /// The two ends themselves are not allowed.
    bool open = false;

    bool contains(double value) const { return open ? value > min && value < max : value >= min && value <= max; }
};

struct Choice {
    std::string_view key;
    Text label;
    /// The version of the format that introduced it.
    int since = 1;
};

/// Those that a file of this version may have. Later ones always come after earlier ones, so the indices hold.
std::vector<Choice> choicesOfVersion(std::vector<Choice> choices, int version);

/// All that is known of a property, apart from the member that stores it.
struct PropertyInfo {
    std::string_view key;
    Text label;
    Text tooltip;
    Unit unit = Unit::None;
    std::optional<Range> range;
    /// In the order of the member's enum.
    std::vector<Choice> choices;
    Role role = Role::Plain;
    bool required = false;
    /// The version of the format that introduced it, where that is later than its owner's.
    int since = 1;

    // The rest follows from the member, and from the place in the table.
    Section section = Section::Main;
    ValueKind kind = ValueKind::Boolean;
    /// 0 for one value of that kind, 1 for a list of them, and 2 for a list of lists.
    int listDepth = 0;
    bool integral = false;
    /// The default, which the file leaves out.
    Value defaultValue;

    Range limits() const { return range.value_or(Range{}); }
    /// Why the file could not hold `value`, or empty when it can.
    Text whyInvalid(const Value& value) const;
    /// Whether the value is of the kind that the member holds, whatever its range.
    bool holdsKindOf(const Value& value) const;
};

template <class Owner>
struct Property : PropertyInfo {
    Value (*get)(const Owner&) = nullptr;
    void (*set)(Owner&, const Value&) = nullptr;
    /// False where the other properties leave this one with no effect.
    bool (*applies)(const Owner&) = [](const Owner&) { return true; };

    Property when(bool (*condition)(const Owner&)) && {
        applies = condition;
        return std::move(*this);
    }
};

/// In the order of the file's keys.
template <class Owner>
using Table = std::vector<Property<Owner>>;

template <class Owner>
const Property<Owner>* findProperty(const Table<Owner>& table, std::string_view key) {
    for (const auto& property : table)
        if (property.key == key)
            return &property;
    return nullptr;
}

/// The components of a number or a vector; none for other values.
struct Components {
    Vec4 values{0};
    int count = 0;

    static Components of(const Value& value);
    Value toValue() const;
};

/// How many numbers a value of this kind holds.
int componentCount(ValueKind kind);

} // namespace standee
