#include "core/reference/Reference.h"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace standee::reference {
namespace {

std::string rangeWords(const PropertyInfo& key) {
    const Range range = key.limits();
    const bool hasTop = range.max != Range{}.max;
    const std::string low = formatNumber(range.min), high = formatNumber(range.max);
    if (!key.range)
        return {};
    if (range.open)
        return ", above " + low + (hasTop ? " and below " + high : "");
    return ", " + low + (hasTop ? " to " + high : " or more");
}

std::string valueWords(const PropertyInfo& key) {
    std::string words;
    for (const Choice& choice : key.choices)
        words.append(words.empty() ? "`" : ", `").append(choice.key).append("`");
    const int count = componentCount(key.kind);
    if (count == 0)
        return key.kind == ValueKind::Choice    ? words
               : key.kind == ValueKind::Boolean ? "boolean"
               : key.kind == ValueKind::Color   ? "colour"
                                                : "string";
    constexpr std::array units{"", ", in units", ", in degrees", ", in pixels", ""};
    words = key.integral ? "integer" : "number";
    return (count == 1 ? words : std::to_string(count) + ' ' + words + 's') + rangeWords(key) +
           units.at(static_cast<size_t>(key.unit));
}

std::string tableOf(const Shape& shape) {
    std::string table = "\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n";
    for (const PropertyInfo& key : shape.keys) {
        const std::string fallback = defaultJson(key), absent = key.required ? "required" : "none";
        table.append("| `").append(key.key).append("` | " + valueWords(key) + " | ");
        table.append(fallback.empty() ? absent : '`' + fallback + '`').append(" | " + key.tooltip.str() + " |\n");
    }
    return table + '\n';
}

} // namespace

std::string pageText(std::string page) {
    for (const Shape& shape : shapes()) {
        const std::string marker = "<!-- keys: " + shape.name + " -->\n";
        const size_t start = page.find(marker), end = page.find("<!-- end -->", start);
        if (end == std::string::npos)
            throw std::runtime_error("the page has no place for the keys of " + shape.name);
        page.replace(start, end - start, marker + tableOf(shape));
    }
    return page;
}

} // namespace standee::reference
