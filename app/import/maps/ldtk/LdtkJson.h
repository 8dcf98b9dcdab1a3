#pragma once

// Typed access to the JSON of an LDtk file. Whatever is not as expected throws LdtkError, which readLdtk catches.

#include "core/format/Json.h"
#include "core/scene/Values.h"

#include <filesystem>

namespace standee {

struct LdtkError : std::exception {
    explicit LdtkError(Text sentence) : text(std::move(sentence)) {}
    /// Names the file, the place and the cause.
    Text text;
};

class LdtkValue;

/// One parsed file. It must outlive its values.
class LdtkDocument {
public:
    LdtkDocument(std::string bytes, std::filesystem::path file);

    LdtkValue root() const;
    const std::filesystem::path& file() const { return m_file; }
    Text errorAt(size_t offset, const Text& cause) const;

private:
    std::filesystem::path m_file;
    std::string m_text;
    JsonDocument m_json;
};

/// A value, or a member that is absent. LDtk writes null for what is not set, and old versions leave it out, so the two
/// count as the same.
class LdtkValue {
public:
    /// In pixels. It keeps the sums of a few coordinates within an int.
    static constexpr int farthest = 1 << 28;

    LdtkValue(const LdtkDocument& document, const Json& json) : m_document(&document), m_json(&json), m_key(json.key) {}

    explicit operator bool() const { return !m_isAbsent && !m_json->is(JsonType::Null); }
    bool is(JsonType type) const { return !m_isAbsent && m_json->is(type); }
    /// `key` must outlive the result. The member of a value that is not set is not set either.
    LdtkValue operator[](std::string_view key) const;
    /// Empty when it is not set.
    std::vector<LdtkValue> items() const;
    /// The items of a list that must have this many.
    std::vector<LdtkValue> items(size_t count) const;

    std::string text() const;
    std::string textOr(const std::string& fallback = {}) const { return *this ? text() : fallback; }
    double number(double least = -farthest, double most = farthest) const;
    double numberOr(double fallback) const { return *this ? number() : fallback; }
    int integer(int least = -farthest, int most = farthest) const;
    int integerOr(int fallback) const { return *this ? integer() : fallback; }
    bool flagOr(bool fallback) const;
    Color colorOr(Color fallback) const;
    /// An opacity from 0 to 1, as 0 to 255. It is opaque when it is not set.
    uint8_t alpha() const;
    Vec2 pair() const;

    Text error(const Text& cause) const { return m_document->errorAt(m_json->offset, cause); }
    [[noreturn]] void refuse(const Text& cause) const { throw LdtkError(error(cause)); }

private:
    const Json& expect(JsonType type, const Text& expected) const;

    const LdtkDocument* m_document;
    /// For an absent member, the object that lacks it.
    const Json* m_json;
    /// Of the value, or of the list that holds it.
    std::string_view m_key;
    bool m_isAbsent = false;
};

} // namespace standee
