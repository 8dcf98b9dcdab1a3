// Pieces of text that the generators of several languages need.

#include "core/format/JsonText.h"
#include "core/reference/Reference.h"

#include <cctype>
#include <stdexcept>

namespace standee::reference {

std::string pascalCase(std::string_view key) {
    std::string name(key);
    name.front() = static_cast<char>(std::toupper(name.front()));
    return name;
}

std::string numberList(const Value& value) {
    const Components numbers = Components::of(value);
    std::string text;
    for (int index = 0; index < numbers.count; ++index)
        text.append(index > 0 ? ", " : "").append(jsonText(numbers.values[index]));
    return text;
}

void fillBlock(std::string& text, const std::string& startMarker, const std::string& endMarker,
               const std::string& content) {
    const size_t start = text.find(startMarker), end = text.find(endMarker, start);
    if (end == std::string::npos)
        throw std::runtime_error("a file lacks the start or the end of the block " + startMarker);
    text.replace(start, end - start, startMarker + content);
}

} // namespace standee::reference
