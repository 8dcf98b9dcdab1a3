#include "app/base/Tr.h"
#include "app/import/Clips.h"
#include "app/import/SheetFormats.h"

#include <QXmlStreamReader>

#include <cmath>

namespace standee::sheets {
namespace {

Place placeOf(const QXmlStreamReader& xml) {
    return {static_cast<int>(xml.lineNumber()), std::max(static_cast<int>(xml.columnNumber()), 1)};
}

double number(const QXmlStreamReader& xml, const char* key, std::optional<double> fallback = std::nullopt) {
    if (!xml.attributes().hasAttribute(key)) {
        if (!fallback)
            throw SheetError{Text::tr("\"%1\" is missing here").arg(key), placeOf(xml)};
        return *fallback;
    }
    bool isNumber = false;
    const double value = xml.attributes().value(key).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value))
        throw SheetError{Text::tr("\"%1\" must be a number").arg(key), placeOf(xml)};
    return value;
}

Frame readFrame(const QXmlStreamReader& xml) {
    const QXmlStreamAttributes attributes = xml.attributes();
    Frame frame{.name = attributes.value("name").toString().toStdString(),
                .rect = {texelCount(number(xml, "x")), texelCount(number(xml, "y")), texelCount(number(xml, "width")),
                         texelCount(number(xml, "height"))}};
    if (attributes.value("rotated").trimmed().compare(u"true", Qt::CaseInsensitive) == 0)
        frame.turned = Turned::Clockwise;
    const glm::ivec2 canvas(texelCount(number(xml, "frameWidth", 0)), texelCount(number(xml, "frameHeight", 0)));
    if (canvas.x != 0 && canvas.y != 0) {
        frame.canvas = canvas;
        frame.trim = {-texelCount(number(xml, "frameX", 0)), -texelCount(number(xml, "frameY", 0))};
    }
    if (attributes.hasAttribute("pivotX") || attributes.hasAttribute("pivotY"))
        frame.pivot = pivotAt({number(xml, "pivotX", 0), number(xml, "pivotY", 0)}, frame);
    return frame;
}

/// Adobe Animate gives the pivot only on the first frame of each symbol.
bool isOfSameSymbol(const Frame& earlier, const Frame& later) {
    const auto symbol = [](const std::string& name) {
        return animateSymbol(name).value_or(name.substr(0, name.find_last_not_of("0123456789") + 1));
    };
    return symbol(earlier.name) == symbol(later.name) && untrimmedSize(earlier) == untrimmedSize(later);
}

} // namespace

Descriptor readXmlSheet(const std::string& text) {
    QXmlStreamReader xml(toQt(text));
    Descriptor sheet{.isFromAnimate = text.find("Created with Adobe") != std::string::npos};
    if (xml.readNextStartElement() && xml.name() != u"TextureAtlas")
        throw SheetError{
            Text::tr("it is XML, but not a sprite sheet: it does not start with <TextureAtlas>"), {}, true};
    const std::string page = xml.attributes().value("imagePath").toString().toStdString();
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement || xml.name() != u"SubTexture")
            continue;
        Frame frame = readFrame(xml);
        frame.path = page;
        if (!frame.pivot && !sheet.frames.empty() && isOfSameSymbol(sheet.frames.back(), frame))
            frame.pivot = sheet.frames.back().pivot;
        sheet.add(std::move(frame), [&] { return placeOf(xml); });
    }
    if (xml.hasError())
        throw SheetError{toText(xml.errorString()), placeOf(xml)};
    if (sheet.frames.empty())
        throw SheetError{Text::tr("it has no <SubTexture>; export it for Starling or Sparrow")};
    return sheet;
}

} // namespace standee::sheets
