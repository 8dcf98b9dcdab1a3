#include "core/format/CellRuns.h"

#include "core/base/Limits.h"

#include <charconv>

namespace standee {
namespace {

/// None unless all of the text is one.
std::optional<int64_t> wholeNumber(std::string_view text) {
    int64_t number = 0;
    const auto parsed = std::from_chars(text.data(), text.data() + text.size(), number);
    return parsed.ec == std::errc() && parsed.ptr == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// A damaged file may have one word of any length.
std::string_view shortened(std::string_view word) {
    size_t length = std::min<size_t>(word.size(), 40);
    while (length < word.size() && (static_cast<uint8_t>(word[length]) & 0xc0) == 0x80)
        ++length;
    return word.substr(0, length);
}

template <class T>
Result<std::array<T, chunkCells>> parseRuns(std::string_view text, const auto& parseValue) {
    constexpr std::string_view spaces = " \t\r\n";
    std::array<T, chunkCells> cells{};
    size_t filled = 0;
    for (size_t start = text.find_first_not_of(spaces); start != std::string_view::npos;) {
        const size_t end = text.find_first_of(spaces, start);
        const std::string_view word = text.substr(start, end - start);
        start = text.find_first_not_of(spaces, end);
        const size_t star = word.find('*');
        const int64_t count = star == std::string_view::npos ? 1 : wholeNumber(word.substr(star + 1)).value_or(0);
        if (count < 1)
            return Text::tr("\"%1\" must have a count of 1 or more after its *").arg(shortened(word));
        const Result<T> value = parseValue(word.substr(0, star));
        if (!value)
            return value.error();
        if (static_cast<uint64_t>(count) > chunkCells - filled)
            return Text::tr("there are more than the %1 cells of a chunk").arg(chunkCells);
        std::fill_n(cells.begin() + static_cast<std::ptrdiff_t>(filled), count, *value);
        filled += static_cast<size_t>(count);
    }
    return cells;
}

Result<Corners> parseCorners(std::string_view word) {
    const auto parts = static_cast<size_t>(std::ranges::count(word, '/')) + 1;
    Corners corners{};
    std::string_view rest = word;
    for (size_t part = 0; part < parts; ++part) {
        const size_t slash = std::min(rest.find('/'), rest.size());
        const std::optional<int64_t> height = wholeNumber(rest.substr(0, slash));
        if (!height || (parts != 1 && parts != corners.size()))
            return Text::tr("\"%1\" is not a height: a whole number, or four with / between them").arg(shortened(word));
        if (*height < -limits::terrainHeight || *height > limits::terrainHeight)
            return Text::tr("the height %1 is beyond the limit of %2 steps").arg(*height).arg(limits::terrainHeight);
        corners[part] = static_cast<int16_t>(*height);
        rest.remove_prefix(std::min(slash + 1, rest.size()));
    }
    return parts == 1 ? levelCorners(corners[0]) : corners;
}

std::string cornersText(const Corners& corners) {
    std::string text = std::to_string(corners[0]);
    for (size_t corner = 1; corner < corners.size() && !isLevel(corners); ++corner)
        text.append("/").append(std::to_string(corners[corner]));
    return text;
}

template <class T>
std::string runsText(const std::array<T, chunkCells>& cells, const auto& textOf) {
    size_t used = chunkCells;
    while (used > 0 && cells[used - 1] == T{})
        --used;
    std::string text;
    for (size_t start = 0, count = 0; start < used; start += count) {
        for (count = 1; start + count < used && cells[start + count] == cells[start];)
            ++count;
        count = count == 2 ? 1 : count;
        text.append(start == 0 ? "" : " ").append(textOf(cells[start]));
        if (count > 1)
            text.append("*").append(std::to_string(count));
    }
    return text;
}

} // namespace

Result<PaletteNumbers> parsePaletteNumbers(std::string_view text, size_t paletteSize) {
    return parseRuns<uint16_t>(text, [paletteSize](std::string_view word) -> Result<uint16_t> {
        const int64_t number = wholeNumber(word).value_or(-1);
        if (number < 0)
            return Text::tr("\"%1\" is not the number of a tile in the palette").arg(shortened(word));
        if (static_cast<uint64_t>(number) > std::min<size_t>(paletteSize, UINT16_MAX))
            return Text::tr("there is no tile %1, since the palette has %2").arg(number).arg(paletteSize);
        return static_cast<uint16_t>(number);
    });
}

Result<ChunkHeights> parseHeights(std::string_view text) {
    return parseRuns<Corners>(text, parseCorners);
}

std::string cellsText(const PaletteNumbers& numbers) {
    return runsText(numbers, [](uint16_t number) { return std::to_string(number); });
}

std::string cellsText(const ChunkHeights& heights) {
    return runsText(heights, cornersText);
}

Result<SolidCells> parseSolidCells(std::string_view text) {
    return parseRuns<std::optional<Corners>>(text, [](std::string_view word) -> Result<std::optional<Corners>> {
        if (word == "-")
            return std::optional<Corners>();
        const Result<Corners> corners = parseCorners(word);
        if (!corners)
            return corners.error();
        return std::optional(*corners);
    });
}

std::string cellsText(const SolidCells& cells) {
    return runsText(cells, [](const std::optional<Corners>& corners) { return corners ? cornersText(*corners) : "-"; });
}

} // namespace standee
