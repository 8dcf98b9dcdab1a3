#include "app/import/maps/ldtk/LdtkJson.h"

#include "core/base/Files.h"

#include <algorithm>
#include <cmath>

namespace standee {
namespace {

std::string decodedLdtkText(std::string bytes, const std::filesystem::path& file) {
    Result<std::string> text = toUtf8(std::move(bytes));
    if (!text)
        throw LdtkError(Diagnostic{.cause = text.error()}.inFile(utf8Of(file)));
    return std::move(*text);
}

} // namespace

LdtkDocument::LdtkDocument(std::string bytes, std::filesystem::path file)
    : m_file(std::move(file)), m_text(decodedLdtkText(std::move(bytes), m_file)), m_json(m_text) {
    if (const std::optional<OffsetDiagnostic>& error = m_json.error())
        throw LdtkError(errorAt(error->offset, error->cause));
}

LdtkValue LdtkDocument::root() const {
    return {*this, m_json.root()};
}

Text LdtkDocument::errorAt(size_t offset, const Text& cause) const {
    return locate(m_text, {{Severity::Error, offset, cause}}).front().inFile(utf8Of(m_file));
}

LdtkValue LdtkValue::operator[](std::string_view key) const {
    if (const Json* member = *this ? expect(JsonType::Object, Text::tr("an object")).find(key) : nullptr)
        return {*m_document, *member};
    LdtkValue absent = *this;
    absent.m_key = key;
    absent.m_isAbsent = true;
    return absent;
}

std::vector<LdtkValue> LdtkValue::items() const {
    std::vector<LdtkValue> all;
    if (!*this)
        return all;
    all.reserve(expect(JsonType::Array, Text::tr("a list")).size);
    for (const Json& item : *m_json)
        all.emplace_back(*m_document, item).m_key = m_key;
    return all;
}

std::vector<LdtkValue> LdtkValue::items(size_t count) const {
    if (const size_t found = expect(JsonType::Array, Text::tr("a list")).size; found != count)
        refuse(Text::tr("\"%1\" must have %2 items, not %3").arg(m_key).arg(count).arg(found));
    return items();
}

std::string LdtkValue::text() const {
    return std::string(expect(JsonType::String, Text::tr("text")).text);
}

double LdtkValue::number(double least, double most) const {
    const double value = expect(JsonType::Number, Text::tr("a number")).number();
    if (!(value >= least && value <= most))
        refuse(Text::tr("\"%1\" must be from %2 to %3, not %4")
                   .arg(m_key)
                   .arg(formatNumber(least))
                   .arg(formatNumber(most))
                   .arg(m_json->text));
    return value;
}

int LdtkValue::integer(int least, int most) const {
    return static_cast<int>(std::lround(number(least, most)));
}

bool LdtkValue::flagOr(bool fallback) const {
    return *this ? expect(JsonType::Flag, Text::tr("true or false")).flag() : fallback;
}

Color LdtkValue::colorOr(Color fallback) const {
    if (!*this)
        return fallback;
    // Enums and the defaults of fields hold a colour as a number.
    if (is(JsonType::Number)) {
        const int bits = integer();
        return {static_cast<uint8_t>(bits >> 16), static_cast<uint8_t>(bits >> 8), static_cast<uint8_t>(bits)};
    }
    const std::optional<Color> color = Color::parse(text());
    if (!color)
        refuse(Text::tr("\"%1\" must be %2").arg(m_key).arg(Text::tr("a colour, #rrggbb or #rrggbbaa")));
    return *color;
}

uint8_t LdtkValue::alpha() const {
    return static_cast<uint8_t>(std::lround(std::clamp(numberOr(1), 0., 1.) * 255));
}

Vec2 LdtkValue::pair() const {
    const std::vector<LdtkValue> both = items(2);
    return {both[0].number(), both[1].number()};
}

const Json& LdtkValue::expect(JsonType type, const Text& expected) const {
    if (m_isAbsent)
        refuse(Text::tr("the key \"%1\" is missing").arg(m_key));
    if (!m_json->is(type))
        refuse(Text::tr("\"%1\" must be %2").arg(m_key).arg(expected));
    return *m_json;
}

} // namespace standee
