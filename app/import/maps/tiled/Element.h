#pragma once

// Tiled's XML and its JSON are both parsed into this tree, so that one set of rules reads them.

#include "core/base/Diagnostic.h"
#include "core/scene/Values.h"

#include <filesystem>
#include <memory>
#include <ranges>

namespace standee::tiled {

/// The limit on every length, angle and factor of a map, either way.
constexpr int maxNumber = 1'000'000'000;

/// Thrown for bad input. It names the file, the place and the cause.
struct ReadError {
    Text sentence;
};

struct Source {
    std::filesystem::path file;
    /// Only JSON is kept, to find lines and columns in.
    std::string json;

    [[noreturn]] void fail(Place place, const Text& cause) const;
};

/// It has the names and the form of the XML, except that those which only hold a list, such as `properties`, are
/// replaced by their children.
struct Element {
    std::string name;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::vector<Element> children;
    std::string content;
    const Source* source = nullptr;
    /// XML has a place, and JSON a byte offset.
    Place place;
    size_t offset = 0;

    [[noreturn]] void fail(const Text& cause) const;

    /// Null when there is none.
    const Element* child(std::string_view wanted) const;
    auto all(std::string_view wanted) const {
        return children | std::views::filter([wanted](const Element& each) { return each.name == wanted; });
    }

    /// Null when there is none.
    const std::string* find(std::string_view key) const;
    std::string text(std::string_view key, std::string_view fallback = {}) const;
    // These fail on a value of another type or out of range, and without a fallback also on a missing one.
    double number(std::string_view key, std::optional<double> fallback = std::nullopt) const;
    int64_t integer(std::string_view key, int64_t least, int64_t greatest,
                    std::optional<int64_t> fallback = std::nullopt) const;
    bool flag(std::string_view key, bool fallback) const;
    std::optional<Color> color(std::string_view key) const;
    /// `opacity` as an alpha, from 0 to 255.
    uint8_t opacity(uint8_t fallback = 255) const;
    /// The index of the value among `choices`, or 0 when it is missing.
    size_t choice(std::string_view key, std::initializer_list<std::string_view> choices) const;
    /// The file that the value names, in whatever letter case it exists.
    std::filesystem::path path(std::string_view key) const;
};

struct Document {
    std::unique_ptr<Source> source;
    Element root;
};

/// XML or JSON, whichever `bytes` hold. The root of JSON is named by its `type`, or else by what it holds.
Document parseDocument(std::string bytes, const std::filesystem::path& file);
Element parseXml(const std::string& text, const Source& source);
Element parseJson(const Source& source);

std::string_view trimmed(std::string_view text);
/// None unless all of the text is one finite number.
std::optional<double> parseNumber(std::string_view text);
/// The parts between any of the separators. Empty ones are kept.
std::vector<std::string_view> splitAt(std::string_view text, std::string_view separators);

} // namespace standee::tiled
