#include "core/format/ObjectReader.h"

#include "core/base/Files.h"
#include "core/property/Tables.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace standee {
namespace {

/// A mistake that is made on every line of a huge file must not fill the memory with messages.
constexpr size_t mostListed = 1000;

bool expect(const Json& value, JsonType type, std::string_view key, Problems& problems) {
    if (value.is(type))
        return true;
    const std::array kinds{Text::tr("null"),     Text::tr("true or false"), Text::tr("a number"),
                           Text::tr("a string"), Text::tr("a list"),        Text::tr("an object")};
    problems.error(value.offset, Text::tr("\"%1\" has the wrong type: expected %2, found %3")
                                     .arg(key)
                                     .arg(kinds.at(static_cast<size_t>(type)))
                                     .arg(kinds.at(static_cast<size_t>(value.type))));
    return false;
}

std::optional<size_t> choiceIndex(const std::vector<Choice>& choices, std::string_view key) {
    const auto found = std::ranges::find(choices, key, &Choice::key);
    return found == choices.end() ? std::nullopt : std::optional<size_t>(found - choices.begin());
}

std::optional<Value> readVector(const Json& json, int count, Problems& problems) {
    Components numbers;
    if (json.is(JsonType::Array) && json.size == static_cast<uint32_t>(count))
        for (const Json& element : json)
            if (element.is(JsonType::Number))
                numbers.values[numbers.count++] = element.number();
    if (numbers.count == count)
        return numbers.toValue();
    problems.error(json.offset, Text::tr("\"%1\" must be a list of %2 numbers").arg(json.key).arg(count));
    return std::nullopt;
}

std::optional<Value> readWords(const Json& json, const PropertyInfo& property, Problems& problems) {
    if (property.kind == Kind::Color) {
        if (const auto color = Color::parse(json.text))
            return *color;
        problems.error(
            json.offset,
            Text::tr("\"%1\" must be a colour, #rrggbb or #rrggbbaa, not \"%2\"").arg(json.key).arg(json.text));
        return std::nullopt;
    }
    if (property.kind == Kind::Choice) {
        if (const auto index = choiceIndex(property.choices, json.text))
            return static_cast<double>(*index);
        problems.warn(json.offset, Text::tr("\"%1\" is not a known \"%2\"; it acts as \"%3\"")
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

std::optional<Value> readValue(const Json& json, const PropertyInfo& property, Problems& problems) {
    std::optional<Value> value;
    if (const int count = componentCount(property.kind); count > 1)
        value = readVector(json, count, problems);
    else if (count == 1)
        value = expect(json, JsonType::Number, json.key, problems) ? std::optional(json.number()) : std::nullopt;
    else if (property.kind == Kind::Flag)
        value = expect(json, JsonType::Flag, json.key, problems) ? std::optional(json.flag()) : std::nullopt;
    else if (expect(json, JsonType::String, json.key, problems))
        value = readWords(json, property, problems);
    if (const Text objection = value ? property.objection(*value) : Text(); !objection.empty()) {
        problems.error(json.offset, objection);
        return std::nullopt;
    }
    return value;
}

const Json* require(const Json& object, std::string_view key, Problems& problems) {
    const Json* member = object.find(key);
    if (!member)
        problems.error(object.offset, Text::tr("the key \"%1\" is missing").arg(key));
    return member;
}

/// Reads the table's keys into `owner`, offers the others to `takeOther`, and returns what neither understood.
template <class Owner>
KeptKeys readMembers(const Json& object, const Table<Owner>& table, Owner& owner, Problems& problems,
                     const auto& takeOther) {
    KeptKeys kept;
    for (const Json& member : object) {
        const auto* property = findProperty(table, member.key);
        const auto value = property ? readValue(member, *property, problems) : std::nullopt;
        if (value)
            property->set(owner, *value);
        else if (property || !takeOther(member))
            kept.push_back({std::string(member.key), member.serialized()});
    }
    for (const auto& property : table)
        if (property.required)
            require(object, property.key, problems);
    return kept;
}

template <class Owner>
Owner readPlain(const Json& object, std::string_view key, const Table<Owner>& table, Problems& problems) {
    Owner owner;
    if (expect(object, JsonType::Object, key, problems))
        owner.kept = readMembers(object, table, owner, problems, [](const Json&) { return false; });
    return owner;
}

void forEach(const Json& list, std::string_view key, JsonType type, Problems& problems, const auto& take) {
    if (expect(list, JsonType::Array, key, problems))
        for (const Json& element : list)
            if (expect(element, type, key, problems))
                take(element);
}

/// The index of the object's `type` in `types`. An unknown one warns.
std::optional<size_t> readType(const Json& object, const std::vector<Choice>& types, const Text& warning,
                               Problems& problems) {
    const Json* type = require(object, "type", problems);
    if (!type || !expect(*type, JsonType::String, type->key, problems))
        return std::nullopt;
    const auto index = choiceIndex(types, type->text);
    if (!index)
        problems.warn(type->offset, warning.arg(type->text));
    return index;
}

std::vector<UserProperty> readUserProperties(const Json& object, Problems& problems) {
    std::vector<UserProperty> properties;
    if (!expect(object, JsonType::Object, object.key, problems))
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
            problems.error(member.offset,
                           Text::tr("the property \"%1\" must be a string, a number, true or false").arg(name));
    }
    return properties;
}

Clip readClip(const Json& object, Problems& problems) {
    Clip clip;
    clip.kept = readMembers(object, clipTable(), clip, problems, [&](const Json& member) {
        if (member.key == "directions") {
            forEach(member, member.key, JsonType::Array, problems, [&](const Json& names) {
                auto& direction = clip.directions.emplace_back();
                forEach(names, member.key, JsonType::String, problems,
                        [&](const Json& name) { direction.emplace_back(name.text); });
            });
        } else if (member.key == "durations") {
            forEach(member, member.key, JsonType::Number, problems, [&](const Json& duration) {
                if (!Range{0, 1e15}.contains(clip.durations.emplace_back(duration.number())))
                    problems.error(duration.offset,
                                   Text::tr("a duration must be 0 or more milliseconds, not %1").arg(duration.text));
            });
        }
        return member.key == "directions" || member.key == "durations";
    });
    require(object, "directions", problems);
    return clip;
}

void warnOfMissingFrames(const Json& object, const Asset& asset, Problems& problems) {
    std::unordered_set<std::string_view> names;
    for (const Frame& frame : asset.frames)
        if (!names.insert(frame.name).second)
            problems.warn(object.offset, Text::tr("the asset \"%1\" has two frames named \"%2\"; the first is used")
                                             .arg(asset.id)
                                             .arg(frame.name));
    for (const Clip& clip : asset.clips)
        for (const auto& direction : clip.directions)
            for (const std::string& name : direction)
                if (names.insert(name).second)
                    problems.warn(object.offset,
                                  Text::tr("the clip \"%1\" names the frame \"%2\", which the asset \"%3\" lacks")
                                      .arg(clip.name)
                                      .arg(name)
                                      .arg(asset.id));
}

Asset readAsset(const Json& object, Problems& problems) {
    Asset asset;
    const auto type =
        readType(object, assetTypes(), Text::tr("\"%1\" is not a known type of asset; it is kept"), problems);
    asset.type = type ? static_cast<AssetType>(*type) : AssetType::Unknown;
    asset.kept = readMembers(object, assetTable(asset.type), asset, problems, [&](const Json& member) {
        if (member.key == "type" || asset.type != AssetType::Image)
            return type && member.key == "type";
        if (member.key == "frames")
            forEach(member, member.key, JsonType::Object, problems, [&](const Json& frame) {
                asset.frames.push_back(readPlain(frame, member.key, frameTable(), problems));
            });
        else if (member.key == "clips")
            forEach(member, member.key, JsonType::Object, problems,
                    [&](const Json& clip) { asset.clips.push_back(readClip(clip, problems)); });
        else if (member.key == "label")
            asset.label = readPlain(member, member.key, labelTable(), problems);
        else
            return false;
        return true;
    });
    warnOfMissingFrames(object, asset, problems);
    return asset;
}

void readLayers(const Json& list, Header& header, Problems& problems) {
    header.layers.clear();
    if (list.size > 32)
        problems.error(list.offset, Text::tr("there are more layers than the limit of 32"));
    forEach(list, list.key, JsonType::Object, problems, [&](const Json& object) {
        Layer layer = readPlain(object, list.key, layerTable(), problems);
        const bool hasId = object.find("id") && std::ranges::find(layer.kept, "id", &Kept::key) == layer.kept.end();
        if (hasId && header.layer(layer.id))
            problems.error(object.offset, Text::tr("the layer id %1 is repeated").arg(layer.id));
        else if (header.layerNamed(layer.name))
            problems.error(object.offset, Text::tr("the layer name \"%1\" is repeated").arg(layer.name));
        if (hasId && !header.layer(layer.id))
            header.layers.push_back(std::move(layer));
    });
    if (list.is(JsonType::Array) && !header.layer(0))
        problems.error(list.offset, Text::tr("layer 0 must exist"));
}

void readAssets(const Json& list, Header& header, Problems& problems) {
    std::unordered_set<std::string> ids;
    forEach(list, list.key, JsonType::Object, problems, [&](const Json& object) {
        Asset asset = readAsset(object, problems);
        if (!ids.insert(asset.id).second)
            problems.error(object.offset, Text::tr("the asset id \"%1\" is repeated").arg(asset.id));
        header.assets.emplace_back(std::move(asset));
    });
}

} // namespace

void Problems::add(OffsetDiagnostic problem) {
    if (++(problem.severity == Severity::Error ? m_errors : m_warnings) <= mostListed)
        m_problems.push_back(std::move(problem));
}

Diagnostics Problems::locateIn(std::string_view text) const {
    Diagnostics diagnostics = locate(text, m_problems);
    if (const size_t unlisted = m_errors + m_warnings - m_problems.size(); unlisted > 0)
        diagnostics.push_back({Severity::Warning, {}, Text::tr("more problems are not listed: %1").arg(unlisted)});
    return diagnostics;
}

std::optional<Node> readNode(const Json& object, Problems& problems) {
    if (!expect(object, JsonType::Object, "nodes", problems))
        return std::nullopt;
    const auto type =
        readType(object, nodeTypes(), Text::tr("\"%1\" is not a known type of node; it acts as a group"), problems);
    Node node = Node::ofType(static_cast<NodeType>(type.value_or(0)));
    KeptKeys kept = readMembers(object, nodeTable(node.type()), node, problems, [&](const Json& member) {
        if (member.key == "properties")
            node.details.edit().properties = readUserProperties(member, problems);
        return member.key == "properties" || (member.key == "type" && type);
    });
    if (!kept.empty())
        node.details.edit().kept = std::move(kept);
    if (const auto* camera = node.as<Camera>())
        if (const Text objection = depthRangeObjection(*camera); !objection.empty()) {
            const Json* culprit = object.find("near") ? object.find("near") : object.find("far");
            problems.error(culprit->offset, objection);
        }
    return node.id == 0 ? std::nullopt : std::optional(std::move(node));
}

Header readHeader(const Json& root, Problems& problems) {
    Header header;
    header.kept = readMembers(root, headerTable(), header, problems, [&](const Json& member) {
        if (member.key == "orbit")
            header.orbit = readPlain(member, member.key, orbitTable(), problems);
        else if (member.key == "light")
            header.light = readPlain(member, member.key, lightTable(), problems);
        else if (member.key == "layers")
            readLayers(member, header, problems);
        else if (member.key == "assets")
            readAssets(member, header, problems);
        else if (member.key == "nodes")
            expect(member, JsonType::Array, member.key, problems);
        else
            return member.key == "format" || member.key == "version";
        return true;
    });
    return header;
}

} // namespace standee
