#include "core/format/ObjectReader.h"

#include "core/base/Files.h"
#include "core/property/Tables.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace standee {
namespace {

/// A mistake that is made on every line of a huge file must not fill the memory with messages.
constexpr size_t maxListed = 1000;

bool expect(const Json& value, JsonType type, std::string_view key, DiagnosticCollector& diagnostics) {
    if (value.is(type))
        return true;
    const std::array kinds{Text::tr("null"),     Text::tr("true or false"), Text::tr("a number"),
                           Text::tr("a string"), Text::tr("a list"),        Text::tr("an object")};
    diagnostics.error(value.offset, Text::tr("\"%1\" has the wrong type: expected %2, found %3")
                                        .arg(key)
                                        .arg(kinds.at(static_cast<size_t>(type)))
                                        .arg(kinds.at(static_cast<size_t>(value.type))));
    return false;
}

std::optional<size_t> choiceIndex(const std::vector<Choice>& choices, std::string_view key) {
    const auto found = std::ranges::find(choices, key, &Choice::key);
    return found == choices.end() ? std::nullopt : std::optional<size_t>(found - choices.begin());
}

std::optional<Value> readVector(const Json& json, int count, DiagnosticCollector& diagnostics) {
    Components numbers;
    if (json.is(JsonType::Array) && json.size == static_cast<uint32_t>(count))
        for (const Json& element : json)
            if (element.is(JsonType::Number))
                numbers.values[numbers.count++] = element.number();
    if (numbers.count == count)
        return numbers.toValue();
    diagnostics.error(json.offset, Text::tr("\"%1\" must be a list of %2 numbers").arg(json.key).arg(count));
    return std::nullopt;
}

std::optional<Value> readString(const Json& json, const PropertyInfo& property, DiagnosticCollector& diagnostics) {
    if (property.kind == ValueKind::Color) {
        if (const auto color = Color::parse(json.text))
            return *color;
        diagnostics.error(
            json.offset,
            Text::tr("\"%1\" must be a colour, #rrggbb or #rrggbbaa, not \"%2\"").arg(json.key).arg(json.text));
        return std::nullopt;
    }
    if (property.kind == ValueKind::Choice) {
        if (const auto index = choiceIndex(property.choices, json.text))
            return static_cast<double>(*index);
        diagnostics.warn(json.offset, Text::tr("\"%1\" is not a known \"%2\"; it acts as \"%3\"")
                                          .arg(json.text)
                                          .arg(json.key)
                                          .arg(property.choices.front().key));
        return std::nullopt;
    }
    std::string words(json.text);
    if (property.role == Role::Path && !isDataUri(words))
        std::ranges::replace(words, '\\', '/');
    return words;
}

std::optional<Value> readValue(const Json& json, const PropertyInfo& property, DiagnosticCollector& diagnostics) {
    std::optional<Value> value;
    if (const int count = componentCount(property.kind); count > 1)
        value = readVector(json, count, diagnostics);
    else if (count == 1)
        value = expect(json, JsonType::Number, json.key, diagnostics) ? std::optional(json.number()) : std::nullopt;
    else if (property.kind == ValueKind::Boolean)
        value = expect(json, JsonType::Flag, json.key, diagnostics) ? std::optional(json.flag()) : std::nullopt;
    else if (expect(json, JsonType::String, json.key, diagnostics))
        value = readString(json, property, diagnostics);
    if (const Text invalid = value ? property.whyInvalid(*value) : Text(); !invalid.empty()) {
        diagnostics.error(json.offset, invalid);
        return std::nullopt;
    }
    return value;
}

const Json* require(const Json& object, std::string_view key, DiagnosticCollector& diagnostics) {
    const Json* member = object.find(key);
    if (!member)
        diagnostics.error(object.offset, Text::tr("the key \"%1\" is missing").arg(key));
    return member;
}

/// Reads the table's keys into `owner`, offers the others to `takeOther`, and returns what neither understood.
template <class Owner>
UnknownKeys readMembers(const Json& object, const Table<Owner>& table, Owner& owner, DiagnosticCollector& diagnostics,
                        const auto& takeOther) {
    UnknownKeys kept;
    for (const Json& member : object) {
        const auto* property = findProperty(table, member.key);
        const auto value = property ? readValue(member, *property, diagnostics) : std::nullopt;
        if (value)
            property->set(owner, *value);
        else if (property || !takeOther(member))
            kept.push_back({std::string(member.key), member.serialized()});
    }
    for (const auto& property : table)
        if (property.required)
            require(object, property.key, diagnostics);
    return kept;
}

template <class Owner>
Owner readPlain(const Json& object, std::string_view key, const Table<Owner>& table, DiagnosticCollector& diagnostics) {
    Owner owner;
    if (expect(object, JsonType::Object, key, diagnostics))
        owner.unknownKeys = readMembers(object, table, owner, diagnostics, [](const Json&) { return false; });
    return owner;
}

void forEach(const Json& list, std::string_view key, JsonType type, DiagnosticCollector& diagnostics,
             const auto& take) {
    if (expect(list, JsonType::Array, key, diagnostics))
        for (const Json& element : list)
            if (expect(element, type, key, diagnostics))
                take(element);
}

/// The index of the object's `type` in `types`. An unknown one warns.
std::optional<size_t> readType(const Json& object, const std::vector<Choice>& types, const Text& warning,
                               DiagnosticCollector& diagnostics) {
    const Json* type = require(object, "type", diagnostics);
    if (!type || !expect(*type, JsonType::String, type->key, diagnostics))
        return std::nullopt;
    const auto index = choiceIndex(types, type->text);
    if (!index)
        diagnostics.warn(type->offset, warning.arg(type->text));
    return index;
}

std::vector<UserProperty> readUserProperties(const Json& object, DiagnosticCollector& diagnostics) {
    std::vector<UserProperty> properties;
    if (!expect(object, JsonType::Object, object.key, diagnostics))
        return properties;
    for (const Json& member : object) {
        const std::string name(member.key);
        if (member.is(JsonType::String))
            properties.push_back({name, std::string(member.text)});
        else if (member.is(JsonType::Number) && std::isfinite(member.number()))
            properties.push_back({name, member.number()});
        else if (member.is(JsonType::Flag))
            properties.push_back({name, member.flag()});
        else
            diagnostics.error(member.offset,
                              Text::tr("the property \"%1\" must be a string, a number, true or false").arg(name));
    }
    return properties;
}

Clip readClip(const Json& object, DiagnosticCollector& diagnostics) {
    Clip clip;
    clip.unknownKeys = readMembers(object, clipTable(), clip, diagnostics, [&](const Json& member) {
        if (member.key == "directions") {
            forEach(member, member.key, JsonType::Array, diagnostics, [&](const Json& names) {
                auto& direction = clip.directions.emplace_back();
                forEach(names, member.key, JsonType::String, diagnostics,
                        [&](const Json& name) { direction.emplace_back(name.text); });
            });
        } else if (member.key == "durations") {
            forEach(member, member.key, JsonType::Number, diagnostics, [&](const Json& duration) {
                if (!Range{0, 1e15}.contains(clip.durations.emplace_back(duration.number())))
                    diagnostics.error(duration.offset,
                                      Text::tr("a duration must be 0 or more milliseconds, not %1").arg(duration.text));
            });
        }
        return member.key == "directions" || member.key == "durations";
    });
    require(object, "directions", diagnostics);
    return clip;
}

void warnOfMissingFrames(const Json& object, const Asset& asset, DiagnosticCollector& diagnostics) {
    std::unordered_set<std::string_view> names;
    for (const Frame& frame : asset.frames)
        if (!names.insert(frame.name).second)
            diagnostics.warn(object.offset, Text::tr("the asset \"%1\" has two frames named \"%2\"; the first is used")
                                                .arg(asset.id)
                                                .arg(frame.name));
    for (const Clip& clip : asset.clips)
        for (const auto& direction : clip.directions)
            for (const std::string& name : direction)
                if (names.insert(name).second)
                    diagnostics.warn(object.offset,
                                     Text::tr("the clip \"%1\" names the frame \"%2\", which the asset \"%3\" lacks")
                                         .arg(clip.name)
                                         .arg(name)
                                         .arg(asset.id));
}

Asset readAsset(const Json& object, DiagnosticCollector& diagnostics) {
    Asset asset;
    const auto type =
        readType(object, assetTypes(), Text::tr("\"%1\" is not a known type of asset; it is kept"), diagnostics);
    asset.type = type ? static_cast<AssetType>(*type) : AssetType::Unknown;
    asset.unknownKeys = readMembers(object, assetTable(asset.type), asset, diagnostics, [&](const Json& member) {
        if (member.key == "type" || asset.type != AssetType::Image)
            return type && member.key == "type";
        if (member.key == "frames")
            forEach(member, member.key, JsonType::Object, diagnostics, [&](const Json& frame) {
                asset.frames.push_back(readPlain(frame, member.key, frameTable(), diagnostics));
            });
        else if (member.key == "clips")
            forEach(member, member.key, JsonType::Object, diagnostics,
                    [&](const Json& clip) { asset.clips.push_back(readClip(clip, diagnostics)); });
        else if (member.key == "label")
            asset.label = readPlain(member, member.key, labelTable(), diagnostics);
        else
            return false;
        return true;
    });
    warnOfMissingFrames(object, asset, diagnostics);
    return asset;
}

void readLayers(const Json& list, Header& header, DiagnosticCollector& diagnostics) {
    header.layers.clear();
    if (list.size > 32)
        diagnostics.error(list.offset, Text::tr("there are more layers than the limit of 32"));
    forEach(list, list.key, JsonType::Object, diagnostics, [&](const Json& object) {
        Layer layer = readPlain(object, list.key, layerTable(), diagnostics);
        const bool hasId = object.find("id") &&
                           std::ranges::find(layer.unknownKeys, "id", &UnknownKey::key) == layer.unknownKeys.end();
        if (hasId && header.layer(layer.id))
            diagnostics.error(object.offset, Text::tr("the layer id %1 is repeated").arg(layer.id));
        else if (header.layerNamed(layer.name))
            diagnostics.error(object.offset, Text::tr("the layer name \"%1\" is repeated").arg(layer.name));
        if (hasId && !header.layer(layer.id))
            header.layers.push_back(std::move(layer));
    });
    if (list.is(JsonType::Array) && !header.layer(0))
        diagnostics.error(list.offset, Text::tr("layer 0 must exist"));
}

void readAssets(const Json& list, Header& header, DiagnosticCollector& diagnostics) {
    std::unordered_set<std::string> ids;
    forEach(list, list.key, JsonType::Object, diagnostics, [&](const Json& object) {
        Asset asset = readAsset(object, diagnostics);
        if (!ids.insert(asset.id).second)
            diagnostics.error(object.offset, Text::tr("the asset id \"%1\" is repeated").arg(asset.id));
        header.assets.emplace_back(std::move(asset));
    });
}

} // namespace

void DiagnosticCollector::add(OffsetDiagnostic diagnostic) {
    if (++(diagnostic.severity == Severity::Error ? m_errors : m_warnings) <= maxListed)
        m_diagnostics.push_back(std::move(diagnostic));
}

Diagnostics DiagnosticCollector::locateIn(std::string_view text) const {
    Diagnostics diagnostics = locate(text, m_diagnostics);
    if (const size_t unlisted = m_errors + m_warnings - m_diagnostics.size(); unlisted > 0)
        diagnostics.push_back({Severity::Warning, {}, Text::tr("more problems are not listed: %1").arg(unlisted)});
    return diagnostics;
}

std::optional<Node> readNode(const Json& object, DiagnosticCollector& diagnostics) {
    if (!expect(object, JsonType::Object, "nodes", diagnostics))
        return std::nullopt;
    const auto type =
        readType(object, nodeTypes(), Text::tr("\"%1\" is not a known type of node; it acts as a group"), diagnostics);
    Node node = Node::ofType(static_cast<NodeType>(type.value_or(0)));
    UnknownKeys kept = readMembers(object, nodeTable(node.type()), node, diagnostics, [&](const Json& member) {
        if (member.key == "properties")
            node.details.edit().properties = readUserProperties(member, diagnostics);
        return member.key == "properties" || (member.key == "type" && type);
    });
    if (!kept.empty())
        node.details.edit().unknownKeys = std::move(kept);
    if (const auto* camera = node.as<Camera>())
        if (const Text invalid = whyInvalidDepthRange(*camera); !invalid.empty()) {
            const Json* culprit = object.find("near") ? object.find("near") : object.find("far");
            diagnostics.error(culprit->offset, invalid);
        }
    return node.id == 0 ? std::nullopt : std::optional(std::move(node));
}

Header readHeader(const Json& root, DiagnosticCollector& diagnostics) {
    Header header;
    header.unknownKeys = readMembers(root, headerTable(), header, diagnostics, [&](const Json& member) {
        if (member.key == "orbit")
            header.orbit = readPlain(member, member.key, orbitTable(), diagnostics);
        else if (member.key == "light")
            header.light = readPlain(member, member.key, lightTable(), diagnostics);
        else if (member.key == "layers")
            readLayers(member, header, diagnostics);
        else if (member.key == "assets")
            readAssets(member, header, diagnostics);
        else if (member.key == "nodes")
            expect(member, JsonType::Array, member.key, diagnostics);
        else
            return member.key == "format" || member.key == "version";
        return true;
    });
    return header;
}

} // namespace standee
