#pragma once

// Checked access to a glTF file's JSON and binary data. Whatever does not fit is thrown as a ModelIssue.

#include "core/assets/GlbHost.h"
#include "core/format/Json.h"

namespace standee::glb {

/// A value of the file's JSON, which may be absent, and its place, such as `nodes[2].scale`.
class Value {
public:
    Value() = default;
    Value(const Json* json, std::string place);

    explicit operator bool() const { return m_json != nullptr; }
    const std::string& place() const { return m_place; }
    /// For a message: its `name`, or else its place.
    std::string name() const;
    ModelIssue damage() const { return {ModelIssue::Kind::BadValue, m_place}; }

    /// A member of an object. All members of an absent one are absent.
    Value operator[](std::string_view key) const;
    Value extension(std::string_view key) const { return (*this)["extensions"][key]; }
    /// The elements of an array.
    std::vector<Value> items() const;

    /// An index, a size or a count, which must be there.
    size_t whole() const;
    size_t wholeOr(size_t absent) const { return m_json ? whole() : absent; }
    double numberOr(double absent) const;
    /// From an array of at most four numbers.
    Vec4 vectorOr(Vec4 absent) const;
    std::string_view textOr(std::string_view absent) const;
    bool flagOr(bool absent) const;

private:
    /// Whether it is there. It must then be of this type.
    bool has(JsonType type) const;

    const Json* m_json = nullptr;
    std::string m_place;
};

/// Keeps a small file from taking all memory.
class Budget {
public:
    void spend(double bytes);

private:
    double m_spent = 0;
};

class File {
public:
    /// Both must outlive it.
    File(std::string_view bytes, const Host& host);

    const Host& host() const { return m_host; }
    const Value& root() const { return m_root; }
    /// One of the top-level arrays.
    const std::vector<Value>& list(const std::string& name);
    const Value& item(const std::string& name, const Value& index);

    /// The content of a data URI or a file. Nothing when there is no such file.
    std::optional<std::string> contentOf(const Value& uri) const;
    /// The bytes of a buffer view, decompressed.
    std::string_view view(const Value& index);
    /// The accessor must have between `fewest` and `most` components. `decoded` takes the place of its buffer view.
    Elements elements(const Value& index, size_t fewest, size_t most, const Elements* decoded = nullptr);

    /// For vertices, and for the data that they are made from.
    Budget budget;

private:
    std::string_view buffer(const Value& index);
    /// Of an object with the keys `buffer`, `byteOffset` and `byteLength`.
    std::string_view rangeOf(const Value& range);
    /// `source` has the keys `bufferView` and `byteOffset`.
    std::vector<double> numbersOf(const Value& source, const Value& componentType, size_t count, size_t width);
    void applySparse(const Value& accessor, Elements& elements);

    const Host& m_host;
    std::string m_json;
    std::string_view m_binaryChunk;
    std::unique_ptr<JsonDocument> m_document;
    Value m_root;
    std::map<std::string, std::vector<Value>> m_lists;
    /// Those that are not in the binary chunk as they are, by index.
    std::map<size_t, std::string> m_buffers, m_views;
};

/// The refusal of a file that cannot be shown without this extension.
ModelIssue lacking(std::string_view extension);

} // namespace standee::glb
