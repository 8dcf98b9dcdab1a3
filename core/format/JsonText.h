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

/// Builds a file's top-level object, with one member a line, and hands it to `write` piece by piece.
class JsonFileText {
public:
    explicit JsonFileText(const std::function<void(std::string_view)>& write) : m_write(write) {}

    void raw(std::string_view key, std::string_view json) {
        m_pending.append(m_separator).append(jsonString(key)).append(": ").append(json);
        m_separator = ",\n  ";
    }

    void lines(std::string_view key, const auto& items, const auto& toJson) {
        if (items.empty())
            return;
        raw(key, "[");
        std::string_view separator = "\n    ";
        for (const auto& item : items) {
            m_pending.append(separator).append(toJson(item));
            separator = ",\n    ";
            if (m_pending.size() > pieceBytes) {
                m_write(m_pending);
                m_pending.clear();
            }
        }
        m_pending += "\n  ]";
    }

    void finish() { m_write(m_pending += "\n}\n"); }

private:
    static constexpr size_t pieceBytes = 1 << 18;
    const std::function<void(std::string_view)>& m_write;
    std::string m_pending;
    std::string_view m_separator = "{\n  ";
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
