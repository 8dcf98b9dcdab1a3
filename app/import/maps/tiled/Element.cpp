#include "app/import/maps/tiled/Element.h"

#include "core/base/Files.h"
#include "core/format/Json.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace standee::tiled {
namespace {

Text excerptOf(const std::string& value) {
    constexpr size_t maxBytes = 60;
    return value.size() > maxBytes ? Text::tr("a long value") : Text::verbatim(jsonString(value));
}

[[noreturn]] void failValue(const Element& element, std::string_view key, const Text& expected) {
    const std::string* value = element.find(key);
    element.fail(value ? Text::tr("\"%1\" must be %2, not %3").arg(key).arg(expected).arg(excerptOf(*value))
                       : Text::tr("\"%1\" is missing here").arg(key));
}

} // namespace

void Source::fail(Place place, const Text& cause) const {
    throw ReadError{
        Text::tr("%1: %2").arg(utf8Of(file)).arg(Diagnostic{.place = place, .cause = cause}.causeWithPlace())};
}

void Element::fail(const Text& cause) const {
    source->fail(place.line > 0 ? place : locate(source->json, {{.offset = offset}}).front().place, cause);
}

const Element* Element::child(std::string_view wanted) const {
    const auto found = std::ranges::find(children, wanted, &Element::name);
    return found == children.end() ? nullptr : &*found;
}

const std::string* Element::find(std::string_view key) const {
    for (const auto& attribute : attributes)
        if (attribute.first == key)
            return &attribute.second;
    return nullptr;
}

std::string Element::text(std::string_view key, std::string_view fallback) const {
    const std::string* value = find(key);
    return value ? *value : std::string(fallback);
}

double Element::number(std::string_view key, std::optional<double> fallback) const {
    const std::string* value = find(key);
    const std::optional<double> parsed = value && !value->empty() ? parseNumber(*value) : fallback;
    if (!parsed)
        failValue(*this, key, Text::tr("a number"));
    if (std::abs(*parsed) > maxNumber)
        failValue(*this, key, Text::tr("a number from %1 to %2").arg(-maxNumber).arg(maxNumber));
    return *parsed;
}

int64_t Element::integer(std::string_view key, int64_t least, int64_t greatest, std::optional<int64_t> fallback) const {
    const std::string* value = find(key);
    if (fallback && (!value || value->empty()))
        return *fallback;
    const std::optional<double> parsed = value ? parseNumber(*value) : std::nullopt;
    if (!parsed || *parsed != std::floor(*parsed) || *parsed < static_cast<double>(least) ||
        *parsed > static_cast<double>(greatest))
        failValue(*this, key, Text::tr("a whole number from %1 to %2").arg(least).arg(greatest));
    return static_cast<int64_t>(*parsed);
}

bool Element::flag(std::string_view key, bool fallback) const {
    const std::string* value = find(key);
    const std::string_view word = value ? trimmed(*value) : "";
    if (word.empty())
        return fallback;
    if (word == "1" || word == "true" || word == "True" || word == "TRUE")
        return true;
    if (word != "0" && word != "false" && word != "False" && word != "FALSE")
        failValue(*this, key, Text::tr("true or false"));
    return false;
}

std::optional<Color> Element::color(std::string_view key) const {
    std::string digits(trimmed(text(key)));
    if (digits.empty())
        return std::nullopt;
    digits.erase(0, digits.starts_with('#') ? 1 : 0);
    // Tiled puts the alpha first.
    if (digits.size() == 8)
        std::ranges::rotate(digits, digits.begin() + 2);
    const std::optional<Color> parsed = Color::parse('#' + digits);
    if (!parsed)
        failValue(*this, key, Text::tr("a colour, as #RRGGBB or #AARRGGBB"));
    return parsed;
}

uint8_t Element::opacity(uint8_t fallback) const {
    return static_cast<uint8_t>(std::lround(std::clamp(number("opacity", fallback / 255.), 0., 1.) * 255));
}

size_t Element::choice(std::string_view key, std::initializer_list<std::string_view> choices) const {
    const std::string value = text(key);
    const auto* found = value.empty() ? choices.begin() : std::ranges::find(choices, trimmed(value));
    if (found != choices.end())
        return static_cast<size_t>(found - choices.begin());
    std::string listed;
    for (const std::string_view each : choices)
        listed.append(listed.empty() ? "" : ", ").append(each);
    failValue(*this, key, Text::tr("one of %1").arg(listed));
}

std::filesystem::path Element::path(std::string_view key) const {
    const std::filesystem::path written = resolvePath(source->file.parent_path(), text(key));
    return anySpelling(written).value_or(written);
}

Document parseDocument(std::string bytes, const std::filesystem::path& file) {
    Document document{std::make_unique<Source>(Source{file})};
    Source& source = *document.source;
    Result<std::string> text = toUtf8(std::move(bytes));
    if (!text)
        source.fail({}, text.error());
    const std::string_view start = trimmed(*text);
    if (start.empty())
        source.fail({}, Text::tr("the file is empty"));
    if (start.starts_with('<')) {
        document.root = parseXml(*text, source);
    } else {
        source.json = std::move(*text);
        document.root = parseJson(source);
    }
    return document;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
    return text.substr(0, text.find_last_not_of(space) + 1);
}

std::optional<double> parseNumber(std::string_view text) {
    text = trimmed(text);
    double value = 0;
    const std::from_chars_result result = std::from_chars(text.data(), text.data() + text.size(), value);
    if (result.ec != std::errc() || result.ptr != text.data() + text.size() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::vector<std::string_view> splitAt(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (size_t start = 0; start <= text.size();) {
        const size_t end = std::min(text.find_first_of(separators, start), text.size());
        parts.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

} // namespace standee::tiled
