#include "core/format/Json.h"

#include "core/base/FromChars.h"
#include "core/base/Limits.h"

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <algorithm>
#include <unordered_set>

namespace standee {
namespace {

constexpr std::string_view whitespace = " \t\r\n";

/// Recognises common mistakes, such as a trailing comma, for which the parser has only a generic error.
std::optional<OffsetDiagnostic> commonMistake(std::string_view text, size_t offset) {
    const auto at = [](size_t place, Text cause) { return OffsetDiagnostic{Severity::Error, place, std::move(cause)}; };
    const std::string_view rest = text.substr(offset);
    if (text.find_first_not_of(whitespace) == std::string_view::npos)
        return at(0, Text::tr("the file is empty"));
    if (rest.find_first_not_of(whitespace) == std::string_view::npos)
        return at(offset, Text::tr("the file ends too early; it may have been cut off"));
    if (rest.starts_with("<<<<<<<") || rest.starts_with("=======") || rest.starts_with(">>>>>>>"))
        return at(offset, Text::tr("this is a merge conflict marker; resolve the conflict first"));
    if (rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with('#'))
        return at(offset, Text::tr("JSON does not allow comments"));
    const size_t before = text.substr(0, offset).find_last_not_of(whitespace);
    if ((rest[0] == '}' || rest[0] == ']') && before != std::string_view::npos && text[before] == ',')
        return at(before, Text::tr("JSON does not allow a trailing comma"));
    return std::nullopt;
}

/// The parser lets a lone `\udc00` through, as three bytes that are not UTF-8 and so could not be read again.
bool holdsSurrogate(std::string_view content) {
    const auto startsOne = [](unsigned char first, unsigned char second) { return first == 0xed && second >= 0xa0; };
    return std::ranges::adjacent_find(content, startsOne) != content.end();
}

Text describe(rapidjson::ParseErrorCode code) {
    switch (code) {
    case rapidjson::kParseErrorDocumentRootNotSingular:
        return Text::tr("there is more text after the end of the JSON");
    case rapidjson::kParseErrorObjectMissName:
        return Text::tr("expected a key in double quotes");
    case rapidjson::kParseErrorObjectMissColon:
        return Text::tr("expected a colon after the key");
    case rapidjson::kParseErrorObjectMissCommaOrCurlyBracket:
        return Text::tr("expected a comma or }");
    case rapidjson::kParseErrorArrayMissCommaOrSquareBracket:
        return Text::tr("expected a comma or ]");
    case rapidjson::kParseErrorStringUnicodeEscapeInvalidHex:
    case rapidjson::kParseErrorStringUnicodeSurrogateInvalid:
    case rapidjson::kParseErrorStringEscapeInvalid:
        return Text::tr("a string holds a bad escape or a line break; write a backslash as \\\\");
    case rapidjson::kParseErrorStringMissQuotationMark:
        return Text::tr("a string has no closing quote");
    case rapidjson::kParseErrorStringInvalidEncoding:
        return Text::tr("this text is not UTF-8; save the file as UTF-8");
    case rapidjson::kParseErrorNumberTooBig:
        return Text::tr("this number is too large");
    case rapidjson::kParseErrorNumberMissFraction:
    case rapidjson::kParseErrorNumberMissExponent:
        return Text::tr("this number is incomplete");
    default:
        return Text::tr("expected a JSON value: a finite number, text in double quotes, true, false, null, [ or {");
    }
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): RapidJSON fixes the names of a handler's functions.
class JsonDocument::Builder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Builder> {
public:
    Builder(JsonDocument& document, std::string_view text, size_t start, const Stream& stream)
        : m_document(document), m_values(document.m_values), m_text(text), m_input(text.data(), text.size()),
          m_stream(stream), m_tokenEnd(start) {
        m_input.src_ += start;
    }

    template <unsigned flags>
    void parse() {
        constexpr unsigned always = rapidjson::kParseNumbersAsStringsFlag | rapidjson::kParseValidateEncodingFlag;
        rapidjson::ParseResult result = rapidjson::Reader().Parse<flags | always>(m_input, *this);
        // The parser takes a zero byte for the end of the text.
        if (!result.IsError() && flags == rapidjson::kParseNoFlags && m_input.Tell() < m_text.size())
            result.Set(rapidjson::kParseErrorDocumentRootNotSingular, m_input.Tell());
        if (!result.IsError() || m_document.m_error)
            return;
        const size_t offset = std::min(result.Offset(), m_text.size());
        // A file may be cut off inside a token, whose start is then what the parser reports.
        const bool reachedEnd = m_input.Tell() >= m_text.size();
        m_document.m_error = commonMistake(m_text, reachedEnd ? m_text.size() : offset)
                                 .value_or(OffsetDiagnostic{Severity::Error, offset, describe(result.Code())});
    }

    bool Null() { return literal(JsonType::Null); }
    bool Bool(bool) { return literal(JsonType::Flag); }
    bool RawNumber(const char*, unsigned, bool) { return literal(JsonType::Number); }
    bool String(const char* content, unsigned length, bool) {
        Json& value = begin(JsonType::String);
        value.text = storeString(value.offset, {content, length});
        return !m_document.m_error && finish(m_values.size() - 1);
    }
    bool Key(const char* content, unsigned length, bool) {
        m_keyOffset = takeToken();
        m_key = storeString(m_keyOffset, {content, length});
        return !m_document.m_error;
    }
    bool StartObject() { return open(JsonType::Object); }
    bool StartArray() { return open(JsonType::Array); }
    bool EndArray(unsigned size) { return close(size); }
    bool EndObject(unsigned size) { return close(size); }

private:
    /// Returns the offset at which the token that was just parsed starts, and advances past it.
    uint32_t takeToken() {
        size_t start = m_tokenEnd;
        while (m_text[start] <= ' ' || m_text[start] == ',' || m_text[start] == ':')
            ++start;
        m_tokenEnd = m_input.Tell();
        return static_cast<uint32_t>(start);
    }

    std::string_view storeString(size_t quoteOffset, std::string_view content) {
        if (m_tokenEnd - quoteOffset == content.size() + 2)
            return m_text.substr(quoteOffset + 1, content.size());
        if (holdsSurrogate(content))
            m_document.m_error = {Severity::Error, quoteOffset,
                                  Text::tr("a string holds half of a surrogate pair, which is not a character")};
        return m_document.m_unescaped.emplace_back(content);
    }

    Json& begin(JsonType type) {
        Json& value =
            m_values.emplace_back(Json{.type = type, .offset = takeToken(), .keyOffset = m_keyOffset, .key = m_key});
        m_key = {};
        return value;
    }

    bool literal(JsonType type) {
        Json& value = begin(type);
        value.text = m_text.substr(value.offset, m_tokenEnd - value.offset);
        return finish(m_values.size() - 1);
    }

    bool open(JsonType type) {
        const uint32_t offset = begin(type).offset;
        m_open.push_back(m_values.size() - 1);
        if (m_open.size() > limits::jsonLevels)
            m_document.m_error = {
                Severity::Error, offset,
                Text::tr("the JSON is nested deeper than the limit of %1 levels").arg(limits::jsonLevels)};
        return !m_document.m_error;
    }

    bool close(unsigned size) {
        takeToken();
        const size_t index = m_open.back();
        m_open.pop_back();
        Json& value = m_values[index];
        value.span = static_cast<uint32_t>(m_values.size() - index);
        value.size = size;
        if (value.is(JsonType::Object))
            noteRepeatedKeys(value);
        return finish(index);
    }

    void noteRepeatedKeys(const Json& object) {
        // A linear search is faster for a small object such as a node. A set keeps a huge object from taking quadratic
        // time.
        const bool isSmall = object.size <= 32;
        std::unordered_set<std::string_view> seen;
        for (const Json& member : object)
            if (isSmall ? object.find(member.key) != &member : !seen.insert(member.key).second)
                m_document.m_repeatedKeys.push_back(
                    {Severity::Error, member.keyOffset, Text::tr("the key \"%1\" is repeated").arg(member.key)});
    }

    bool finish(size_t index) {
        if (!m_stream.take || m_open.size() != 2)
            return true;
        if (const Json& parent = m_values[m_open[1]]; !parent.is(JsonType::Array) || parent.key != m_stream.key)
            return true;
        const bool keepParsing = m_stream.take(m_values[index]);
        m_values.resize(index);
        return keepParsing;
    }

    JsonDocument& m_document;
    std::vector<Json>& m_values;
    std::string_view m_text;
    rapidjson::MemoryStream m_input;
    const Stream& m_stream;
    size_t m_tokenEnd;
    std::vector<size_t> m_open;
    std::string_view m_key;
    uint32_t m_keyOffset = 0;
};
// NOLINTEND(readability-identifier-naming)

JsonDocument::JsonDocument(std::string_view text, const Stream& stream) {
    Builder(*this, text, 0, stream).parse<rapidjson::kParseNoFlags>();
}

JsonDocument::JsonDocument(std::string_view text, size_t offset) {
    Builder(*this, text, offset, {}).parse<rapidjson::kParseStopWhenDoneFlag>();
}

const Json* Json::find(std::string_view name) const {
    if (is(JsonType::Object))
        for (const Json& member : *this)
            if (member.key == name)
                return &member;
    return nullptr;
}

double Json::number() const {
    double value = 0;
    if (fromChars(text.data(), text.data() + text.size(), value).ec == std::errc::result_out_of_range) {
        const bool tooSmall = text.find("e-") != std::string_view::npos || text.find("E-") != std::string_view::npos;
        return tooSmall ? 0 : std::numeric_limits<double>::infinity();
    }
    return value;
}

std::string Json::serialized() const {
    if (is(JsonType::String))
        return jsonString(text);
    if (!is(JsonType::Array) && !is(JsonType::Object))
        return std::string(text);
    std::string out(1, is(JsonType::Array) ? '[' : '{');
    for (const Json& member : *this) {
        if (out.size() > 1)
            out += ", ";
        if (is(JsonType::Object))
            out += jsonString(member.key) + ": ";
        out += member.serialized();
    }
    return out + (is(JsonType::Array) ? ']' : '}');
}

Diagnostics locate(std::string_view text, std::vector<OffsetDiagnostic> unlocated) {
    std::ranges::stable_sort(unlocated, {}, &OffsetDiagnostic::offset);
    Diagnostics diagnostics;
    Place place{1, 1};
    size_t at = 0;
    for (OffsetDiagnostic& diagnostic : unlocated) {
        for (; at < std::min(diagnostic.offset, text.size()); ++at) {
            if (text[at] == '\n' || (text[at] == '\r' && !text.substr(at).starts_with("\r\n")))
                place = {place.line + 1, 1};
            else if ((text[at] & 0xc0) != 0x80)
                ++place.column;
        }
        diagnostics.push_back({diagnostic.severity, place, std::move(diagnostic.cause)});
    }
    return diagnostics;
}

std::string jsonString(std::string_view content) {
    // Most strings are keys and names with nothing to escape, for which a writer's allocations are the whole cost.
    if (std::ranges::none_of(content,
                             [](unsigned char letter) { return letter < ' ' || letter == '"' || letter == '\\'; }))
        return std::string(1, '"').append(content).append(1, '"');
    rapidjson::StringBuffer buffer;
    rapidjson::Writer(buffer).String(content.empty() ? "" : content.data(), static_cast<unsigned>(content.size()));
    return {buffer.GetString(), buffer.GetSize()};
}

} // namespace standee
