#include "core/assets/GlbData.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace standee::glb {
namespace {

using Kind = ModelIssue::Kind;

template <class T>
double numberAt(const char* bytes) {
    T number;
    std::memcpy(&number, bytes, sizeof number);
    return static_cast<double>(number);
}

struct ComponentType {
    double (*read)(const char*);
    size_t size;
    /// The value that stands for 1 when it is normalised. 0 for a float.
    double one;
};

const ComponentType& componentTypeOf(const Value& code) {
    static const std::map<size_t, ComponentType> types{
        {5120, {numberAt<int8_t>, 1, INT8_MAX}},     {5121, {numberAt<uint8_t>, 1, UINT8_MAX}},
        {5122, {numberAt<int16_t>, 2, INT16_MAX}},   {5123, {numberAt<uint16_t>, 2, UINT16_MAX}},
        {5125, {numberAt<uint32_t>, 4, UINT32_MAX}}, {5126, {numberAt<float>, 4, 0}}};
    if (!types.contains(code.whole()))
        throw code.damage();
    return types.at(code.whole());
}

/// 0 for a type that nothing here uses.
size_t componentCountOf(std::string_view type) {
    static const std::map<std::string_view, size_t> counts{
        {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    return counts.contains(type) ? counts.at(type) : 0;
}

/// The JSON and the binary chunk of a GLB file.
std::pair<std::string_view, std::string_view> chunksOf(std::string_view bytes) {
    constexpr size_t versionAt = 4, lengthAt = 8, firstChunkAt = 12, chunkHeader = 8;
    const auto word = [bytes](size_t at) {
        if (at + 4 > bytes.size())
            throw ModelIssue{Kind::CutOff};
        return static_cast<size_t>(numberAt<uint32_t>(&bytes[at]));
    };
    const auto chunk = [&](size_t at) {
        if (at + chunkHeader > bytes.size() || word(at) > bytes.size() - at - chunkHeader)
            throw ModelIssue{Kind::CutOff};
        return bytes.substr(at + chunkHeader, word(at));
    };
    if (word(versionAt) != 2)
        throw ModelIssue{Kind::OtherGltfVersion};
    const std::string_view json = chunk(firstChunkAt);
    const size_t next = firstChunkAt + chunkHeader + json.size();
    // Some exporters pad the JSON with zeros, where spaces are due.
    return {json.substr(0, json.find('\0')), next + chunkHeader <= word(lengthAt) ? chunk(next) : std::string_view()};
}

} // namespace

Vec4 Elements::operator[](size_t index) const {
    Vec4 element(1);
    std::copy_n(&numbers[index * width], std::min<size_t>(width, 4), glm::value_ptr(element));
    return element;
}

Value::Value(const Json* json, std::string place)
    : m_json(json && !json->is(JsonType::Null) ? json : nullptr), m_place(std::move(place)) {}

bool Value::has(JsonType type) const {
    if (m_json && !m_json->is(type))
        throw damage();
    return m_json != nullptr;
}

std::string Value::name() const {
    const std::string_view own = (*this)["name"].textOr("");
    return own.empty() ? m_place : '"' + std::string(own) + '"';
}

Value Value::operator[](std::string_view key) const {
    return {has(JsonType::Object) ? m_json->find(key) : nullptr,
            m_place + (m_place.empty() ? "" : ".") + std::string(key)};
}

std::vector<Value> Value::items() const {
    std::vector<Value> all;
    if (has(JsonType::Array))
        for (const Json& each : *m_json)
            all.emplace_back(&each, m_place + '[' + std::to_string(all.size()) + ']');
    return all;
}

size_t Value::whole() const {
    const double number = numberOr(-1);
    if (number < 0 || number > UINT32_MAX || number != std::floor(number))
        throw damage();
    return static_cast<size_t>(number);
}

double Value::numberOr(double absent) const {
    const double number = has(JsonType::Number) ? m_json->number() : absent;
    if (std::abs(number) > std::numeric_limits<float>::max())
        throw damage();
    return number;
}

Vec4 Value::vectorOr(Vec4 absent) const {
    const std::vector<Value> given = items();
    if (given.size() > 4)
        throw damage();
    for (int index = 0; const Value& each : given) {
        absent[index] = each.numberOr(absent[index]);
        ++index;
    }
    return absent;
}

std::string_view Value::textOr(std::string_view absent) const {
    return has(JsonType::String) ? m_json->text : absent;
}

bool Value::flagOr(bool absent) const {
    return has(JsonType::Flag) ? m_json->flag() : absent;
}

void Budget::spend(double bytes) {
    m_spent += bytes;
    if (m_spent > static_cast<double>(limits::expandedBytes))
        throw ModelIssue{Kind::TooLarge};
}

ModelIssue lacking(std::string_view extension) {
    const bool isConverted = extension == dracoExtension || extension == meshoptExtension || extension == webpExtension;
    return {isConverted ? Kind::NeedsConverting : Kind::UnknownExtension, std::string(extension)};
}

File::File(std::string_view bytes, const Host& host) : m_host(host) {
    if (bytes.starts_with("glTF"))
        std::tie(bytes, m_binaryChunk) = chunksOf(bytes);
    const Result<std::string> text = toUtf8(std::string(bytes));
    m_json = text ? *text : std::string(bytes);
    m_document = std::make_unique<JsonDocument>(m_json);
    if (m_document->error()) {
        // Some exporters write names in their system's code page, which is no reason to refuse the model.
        std::ranges::replace_if(
            m_json, [](char letter) { return static_cast<uint8_t>(letter) >= 0x80; }, '_');
        m_document = std::make_unique<JsonDocument>(m_json);
    }
    if (const std::optional<OffsetDiagnostic>& error = m_document->error()) {
        const Place place = locate(m_json, {*error}).front().place;
        throw ModelIssue{Kind::BadJson, std::to_string(place.line) + ':' + std::to_string(place.column)};
    }
    const Json* asset = m_document->root().find("asset");
    const Json* version = asset ? asset->find("version") : nullptr;
    if (!version || !version->text.starts_with('2'))
        throw ModelIssue{Kind::OtherGltfVersion};
    m_root = {&m_document->root(), ""};
}

const std::vector<Value>& File::list(const std::string& name) {
    const auto known = m_lists.find(name);
    return known != m_lists.end() ? known->second : m_lists.emplace(name, m_root[name].items()).first->second;
}

const Value& File::item(const std::string& name, const Value& index) {
    const std::vector<Value>& all = list(name);
    if (index.whole() >= all.size())
        throw index.damage();
    return all[index.whole()];
}

std::optional<std::string> File::contentOf(const Value& uri) const {
    const std::string_view text = uri.textOr("");
    if (text.empty())
        throw uri.damage();
    if (!isDataUri(text))
        return m_host.readFile(std::string(text));
    Result<std::string> content = decodeDataUri(text);
    if (!content)
        throw uri.damage();
    return std::move(*content);
}

std::string_view File::buffer(const Value& index) {
    const Value& source = item("buffers", index);
    if (!source["uri"]) {
        for (const std::string_view compression : {meshoptExtension, std::string_view("KHR_meshopt_compression")})
            if (source.extension(compression)["fallback"].flagOr(false))
                throw lacking(compression);
        if (!m_binaryChunk.empty())
            return m_binaryChunk;
    }
    if (!m_buffers.contains(index.whole())) {
        std::optional<std::string> content = contentOf(source["uri"]);
        if (!content)
            throw ModelIssue{Kind::MissingBuffer, std::string(source["uri"].textOr(""))};
        budget.spend(static_cast<double>(content->size()));
        m_buffers.emplace(index.whole(), std::move(*content));
    }
    return m_buffers.at(index.whole());
}

std::string_view File::rangeOf(const Value& range) {
    const std::string_view bytes = buffer(range["buffer"]);
    const size_t offset = range["byteOffset"].wholeOr(0), length = range["byteLength"].whole();
    if (offset > bytes.size() || length > bytes.size() - offset)
        throw range.damage();
    return bytes.substr(offset, length);
}

std::string_view File::view(const Value& index) {
    const Value& source = item("bufferViews", index);
    const Value packed = source.extension(meshoptExtension);
    if (!packed || !m_host.decodeMeshopt)
        return rangeOf(source);
    if (!m_views.contains(index.whole())) {
        const MeshoptView compressed{rangeOf(packed), packed["mode"].textOr(""), packed["filter"].textOr("NONE"),
                                     packed["count"].whole(), packed["byteStride"].whole()};
        budget.spend(static_cast<double>(compressed.count) * static_cast<double>(compressed.stride));
        std::optional<std::string> decoded = m_host.decodeMeshopt(compressed);
        if (!decoded)
            throw packed.damage();
        m_views.emplace(index.whole(), std::move(*decoded));
    }
    return m_views.at(index.whole());
}

std::vector<double> File::numbersOf(const Value& source, const Value& componentType, size_t count, size_t width) {
    const ComponentType& type = componentTypeOf(componentType);
    const std::string_view bytes = view(source["bufferView"]);
    const size_t offset = source["byteOffset"].wholeOr(0), packed = type.size * width;
    const size_t stride = std::max(item("bufferViews", source["bufferView"])["byteStride"].wholeOr(0), packed);
    if (count > 0 && (offset + packed > bytes.size() || count - 1 > (bytes.size() - offset - packed) / stride))
        throw source.damage();
    std::vector<double> numbers;
    numbers.reserve(count * width);
    for (size_t element = 0; element < count; ++element)
        for (size_t part = 0; part < width; ++part)
            numbers.push_back(type.read(&bytes[offset + element * stride + part * type.size]));
    return numbers;
}

void File::applySparse(const Value& accessor, Elements& elements) {
    const Value sparse = accessor["sparse"];
    const size_t count = sparse["count"].whole(), width = elements.width;
    if (count > elements.size())
        throw sparse.damage();
    const std::vector<double> places = numbersOf(sparse["indices"], sparse["indices"]["componentType"], count, 1);
    const std::vector<double> values = numbersOf(sparse["values"], accessor["componentType"], count, width);
    for (size_t index = 0; index < count; ++index) {
        if (!(places[index] >= 0 && places[index] < static_cast<double>(elements.size())))
            throw sparse["indices"].damage();
        std::copy_n(&values[index * width], width, &elements.numbers[static_cast<size_t>(places[index]) * width]);
    }
}

Elements File::elements(const Value& index, size_t fewest, size_t most, const Elements* decoded) {
    const Value& accessor = item("accessors", index);
    const size_t count = decoded ? decoded->size() : accessor["count"].whole();
    Elements result{decoded ? decoded->width : componentCountOf(accessor["type"].textOr(""))};
    if (result.width < fewest || result.width > most)
        throw accessor["type"].damage();
    // Numbers are counted as floats: each accessor is held only for a moment.
    budget.spend(static_cast<double>(count) * static_cast<double>(result.width * sizeof(float)));
    if (decoded)
        result.numbers = decoded->numbers;
    else if (accessor["bufferView"])
        result.numbers = numbersOf(accessor, accessor["componentType"], count, result.width);
    else
        result.numbers.resize(count * result.width);
    if (accessor["sparse"])
        applySparse(accessor, result);
    if (const double one = componentTypeOf(accessor["componentType"]).one;
        one > 0 && accessor["normalized"].flagOr(false))
        for (double& number : result.numbers)
            number = std::max(number / one, -1.);
    return result;
}

} // namespace standee::glb
