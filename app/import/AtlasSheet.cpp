#include "app/base/Tr.h"
#include "app/import/SheetFormats.h"

#include <QRegularExpression>

#include <cmath>
#include <map>

namespace standee::sheets {
namespace {

/// A page or a region: its name, and the `key: value, value` lines that follow it.
struct Block {
    struct Field {
        QString value;
        int line = 0;
    };

    QString name;
    int line = 0;
    bool isPage = false;
    std::map<QString, Field> fields;

    QString word(const char* key) const { return fields.contains(key) ? fields.at(key).value.toLower() : QString(); }

    /// None when the key is absent.
    std::optional<Vec4> numbers(const char* key, int count) const {
        if (!fields.contains(key))
            return std::nullopt;
        const QStringList parts = word(key).split(',');
        Vec4 values(0);
        bool valid = parts.size() == count;
        for (int index = 0; valid && index < count; ++index) {
            values[index] = parts[index].toDouble(&valid);
            valid = valid && std::isfinite(values[index]);
        }
        if (!valid) {
            const Text cause = count == 1 ? Text::tr("\"%1\" must be a number")
                                          : Text::tr("\"%1\" must be %2 numbers with commas between them");
            throw SheetError{cause.arg(key).arg(count), {fields.at(key).line, 1}};
        }
        return values;
    }

    /// Reads a rectangle from the key `whole` of the newer syntax, or from the keys `corner` and `size` of the older
    /// one.
    std::optional<glm::ivec4> box(const char* whole, const char* corner, const char* size) const {
        std::optional<Vec4> values = numbers(whole, 4);
        if (const auto extent = numbers(size, 2); !values && extent)
            values = Vec4(Vec2(numbers(corner, 2).value_or(Vec4(0))), Vec2(*extent));
        if (!values)
            return std::nullopt;
        return glm::ivec4(texelCount(values->x), texelCount(values->y), texelCount(values->z), texelCount(values->w));
    }
};

std::vector<Block> blocksOf(const std::string& text) {
    static const QRegularExpression lineEnd("\r\n|\n|\r"), field(R"(^(\w+)\s*:(?![\\/])\s*(.*)$)");
    std::vector<Block> blocks;
    bool startsPage = true;
    int number = 0;
    for (const QString& untrimmed : toQt(text).split(lineEnd)) {
        const QString line = untrimmed.trimmed();
        ++number;
        if (line.isEmpty()) {
            startsPage = true;
        } else if (line.startsWith("# ") || line.startsWith("//")) {
            throw SheetError{Text::tr("an atlas does not allow comments"), {number, 1}};
        } else if (const auto match = field.match(line); !match.hasMatch()) {
            blocks.push_back({line, number, std::exchange(startsPage, false)});
        } else if (!blocks.empty()) {
            const auto known = blocks.back().fields.insert({match.captured(1).toLower(), {match.captured(2), number}});
            if (known.first->second.value != match.captured(2))
                throw SheetError{Text::tr("the key \"%1\" is repeated").arg(toText(match.captured(1))), {number, 1}};
        }
    }
    // A stray empty line before a region does not make it a page.
    for (size_t index = 1; index < blocks.size(); ++index)
        if (blocks[index].fields.contains("xy") || blocks[index].fields.contains("bounds"))
            blocks[index].isPage = false;
    return blocks;
}

Frame frameOf(const Block& region) {
    const auto bounds = region.box("bounds", "xy", "size");
    if (!bounds || !(region.fields.contains("xy") || region.fields.contains("bounds")))
        throw SheetError{
            Text::tr("the region \"%1\" needs \"bounds\", or \"xy\" and \"size\"").arg(toText(region.name)),
            {region.line, 1}};
    Frame frame{.name = region.name.toStdString(), .rect = *bounds};
    // The packer moves a file name's trailing number into `index`. This restores the name.
    if (const auto index = region.numbers("index", 1); index && index->x >= 0)
        frame.name += '_' + std::to_string(texelCount(index->x));
    if (const auto offsets = region.box("offsets", "offset", "orig")) {
        frame.canvas = {offsets->z, offsets->w};
        frame.trim = {offsets->x, offsets->w - offsets->y - bounds->w};
    }
    if (const QString turn = region.word("rotate"); turn == "true" || turn == "90" || turn == "270") {
        frame.turned = turn == "270" ? Turned::Clockwise : Turned::CounterClockwise;
        std::swap(frame.rect.z, frame.rect.w);
    } else if (!turn.isEmpty() && turn != "false" && turn != "0") {
        throw SheetError{Text::tr("\"rotate\" must be true, false, 0, 90 or 270; pack the atlas with rectangles"),
                         {region.fields.at("rotate").line, 1}};
    }
    if (const auto origin = region.numbers("origin", 2))
        frame.pivot = Vec2(*origin) / Vec2(untrimmedSize(frame));
    return frame;
}

} // namespace

Descriptor readAtlasSheet(const std::string& text) {
    Descriptor sheet;
    std::string page;
    for (const Block& block : blocksOf(text)) {
        if (!block.isPage) {
            Frame frame = frameOf(block);
            frame.path = page;
            sheet.add(std::move(frame), [&] { return Place{block.line, 1}; });
            continue;
        }
        page = block.name.toStdString();
        if (const auto scale = block.numbers("scale", 1); scale && scale->x > 0)
            sheet.scale = scale->x;
        if (block.word("pma") == "true")
            sheet.warnings.push_back(
                Text::tr("its page %1 has premultiplied alpha, which darkens soft edges; export it without").arg(page));
    }
    return sheet;
}

} // namespace standee::sheets
