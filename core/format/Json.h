#pragma once

#include "core/base/Diagnostic.h"

#include <deque>
#include <optional>

namespace standee {

enum class JsonType : uint8_t { Null, Flag, Number, String, Array, Object };

/// A parsed value that knows its place in the text. Its members or elements follow it in memory, so it is only
/// ever handled by reference. Objects keep the order of their keys.
struct Json {
    JsonType type = JsonType::Null;
    /// In bytes from the start of the text.
    uint32_t offset = 0;
    uint32_t keyOffset = 0;
    /// The values in this subtree, itself included.
    uint32_t span = 1;
    /// Members or elements.
    uint32_t size = 0;
    std::string_view key;
    /// A string's content, or the literal as it was written.
    std::string_view text;

    struct Iterator {
        const Json* at;
        const Json& operator*() const { return *at; }
        void operator++() { at += at->span; }
        bool operator==(const Iterator&) const = default;
    };
    Iterator begin() const { return {this + 1}; }
    Iterator end() const { return {this + span}; }

    bool is(JsonType wanted) const { return type == wanted; }
    /// Null when there is no such member, or this is not an object.
    const Json* find(std::string_view name) const;
    double number() const;
    bool flag() const { return text == "true"; }
    /// On one line, in the style of a scene file, with numbers as they were written.
    std::string serialized() const;
};

/// A diagnostic whose place is still a byte offset.
struct OffsetDiagnostic {
    Severity severity = Severity::Error;
    size_t offset = 0;
    Text cause;
};

/// Gives each problem its line and column, in the order of the text.
Diagnostics locate(std::string_view text, std::vector<OffsetDiagnostic> problems);

/// Parses strict JSON. The text must outlive it.
class JsonDocument {
public:
    /// Lets the elements of one top-level array be handled as they arrive and then dropped, so that a large file
    /// is never held as a tree. `take` returns false to stop.
    struct Stream {
        std::string_view key;
        std::function<bool(const Json&)> take;
    };

    explicit JsonDocument(std::string_view text, const Stream& stream = {});
    /// Only the value that starts at `offset`.
    JsonDocument(std::string_view text, size_t offset);
    JsonDocument(const JsonDocument&) = delete;
    JsonDocument& operator=(const JsonDocument&) = delete;

    /// The first syntax error. With one, there is no root.
    const std::optional<OffsetDiagnostic>& error() const { return m_error; }
    /// Keys that stand twice in one object, which JSON's grammar allows.
    const std::vector<OffsetDiagnostic>& repeatedKeys() const { return m_repeatedKeys; }
    const Json& root() const { return m_values.front(); }

private:
    class Builder;

    std::vector<Json> m_values;
    /// Strings that had escapes, and so cannot point into the text.
    std::deque<std::string> m_unescaped;
    std::optional<OffsetDiagnostic> m_error;
    std::vector<OffsetDiagnostic> m_repeatedKeys;
};

/// `words` as a JSON string.
std::string jsonString(std::string_view words);

} // namespace standee
