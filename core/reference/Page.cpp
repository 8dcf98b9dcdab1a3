#include "core/reference/Reference.h"

#include <algorithm>
#include <array>

namespace standee::reference {
namespace {

std::string rangeDescription(const PropertyInfo& key) {
    const Range range = key.limits();
    const bool hasMaximum = range.max != Range{}.max;
    const std::string low = formatNumber(range.min), high = formatNumber(range.max);
    if (!key.range)
        return {};
    if (range.open)
        return ", above " + low + (hasMaximum ? " and below " + high : "");
    return ", " + low + (hasMaximum ? " to " + high : " or more");
}

std::string valueDescription(const PropertyInfo& key) {
    if (key.listDepth > 0)
        return "list, each item: " + valueDescription(itemOf(key));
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
    return (count == 1 ? words : std::to_string(count) + ' ' + words + 's') + rangeDescription(key) +
           units.at(static_cast<size_t>(key.unit));
}

std::string tableOf(const Shape& shape) {
    std::string table = "\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n";
    for (const PropertyInfo& key : shape.keys) {
        const std::string fallback = defaultJson(key), absent = key.required ? "required" : "none";
        table.append("| `").append(key.key).append("` | " + valueDescription(key) + " | ");
        table.append(fallback.empty() ? absent : '`' + fallback + '`').append(" | " + key.tooltip.str() + " |\n");
    }
    return table + '\n';
}

} // namespace

std::string pageText(std::string page) {
    for (const Shape& shape : shapes())
        fillBlock(page, "<!-- keys: " + shape.name + " -->\n", "<!-- end -->", tableOf(shape));
    return page;
}

} // namespace standee::reference
