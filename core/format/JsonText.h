#pragma once

#include "core/format/Json.h"
#include "core/property/Property.h"

namespace standee {

/// Builds one JSON object on one line, in the style of a scene file: `{"a": 1, "b": [2, 3]}`.
class JsonObjectText {
public:
    /// `json` is already JSON.
    JsonObjectText& raw(std::string_view key, std::string_view json);
    JsonObjectText& add(std::string_view key, const Value& value);
    std::string finish();

private:
    std::string m_text = "{";
};

/// A choice must be given as its key. A number that is not finite becomes null.
std::string jsonText(const Value& value);

/// The value as a file holds it: a choice is written as its key.
std::string propertyText(const Value& value, const PropertyInfo& property);

/// `[a, b]`, where `toJson` gives the text of each item.
std::string jsonList(const auto& items, const auto& toJson) {
    std::string text = "[";
    for (const auto& item : items) {
        if (text.size() > 1)
            text += ", ";
        text += toJson(item);
    }
    return text += ']';
}

} // namespace standee
