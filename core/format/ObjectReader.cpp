#include "core/format/ObjectReader.h"

#include "core/format/AutotileFormat.h"
#include "core/format/ClassFormat.h"
#include "core/format/MemberReader.h"
#include "core/format/OverrideFormat.h"
#include "core/format/ShapeFormat.h"
#include "core/format/TerrainFormat.h"
#include "core/format/ValueReader.h"
#include "core/property/Tables.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace standee {
namespace {

/// The index of the object's `type` in `types`. An unknown one warns.
std::optional<size_t> readType(const Json& object, const std::vector<Choice>& types, int version, const Text& warning,
                               DiagnosticCollector& diagnostics) {
    const Json* type = require(object, "type", diagnostics);
    if (!type || !expect(*type, JsonType::String, type->key, diagnostics))
        return std::nullopt;
    const auto index = choiceIndex(types, type->text);
    if (index && types[*index].since <= version)
        return index;
    const Text unknown = warning.arg(type->text);
    diagnostics.warn(type->offset,
                     index ? Text::tr("%1 (it needs \"version\": %2)").arg(unknown).arg(types[*index].since) : unknown);
    return std::nullopt;
}

std::vector<UserProperty> readUserProperties(const Json& object, int version, DiagnosticCollector& diagnostics) {
    std::vector<UserProperty> properties;
    if (!expect(object, JsonType::Object, object.key, diagnostics))
        return properties;
    for (const Json& member : object)
        if (auto property = readUserProperty(member, version, diagnostics))
            properties.push_back(std::move(*property));
    return properties;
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
    for (const Autotile& autotile : asset.autotiles)
        for (const auto& [mask, frames] : autotile.tiles)
            for (const std::string& name : frames)
                if (names.insert(name).second)
                    diagnostics.warn(
                        object.offset,
                        Text::tr("the auto-tile \"%1\" names the frame \"%2\", which the asset \"%3\" lacks")
                            .arg(autotile.name)
                            .arg(name)
                            .arg(asset.id));
}

Frame readFrame(const Json& object, int version, DiagnosticCollector& diagnostics) {
    Frame frame;
    frame.unknownKeys = readMembers(object, frameTable(), frame, diagnostics, [&](const Json& member) {
        return version >= 2 && (readShapeMember(member, "shape", frame.shape, diagnostics) ||
                                readShapeMember(member, "tileShape", frame.tileShape, diagnostics));
    });
    return frame;
}

Asset readAsset(const Json& object, int version, DiagnosticCollector& diagnostics) {
    Asset asset;
    const auto type = readType(object, assetTypes(), version,
                               Text::tr("\"%1\" is not a known type of asset; it is kept"), diagnostics);
    asset.type = type ? static_cast<AssetType>(*type) : AssetType::Unknown;
    asset.unknownKeys = readMembers(
        object, assetTable(asset.type), asset, diagnostics,
        [&](const Json& member) {
            if (version >= 2 && (asset.type == AssetType::Image || asset.type == AssetType::Model) &&
                readShapeMember(member, "shape", asset.shape, diagnostics))
                return true;
            if (member.key == "type" || asset.type != AssetType::Image)
                return type && member.key == "type";
            if (member.key == "frames")
                forEach(member, member.key, JsonType::Object, diagnostics,
                        [&](const Json& frame) { asset.frames.push_back(readFrame(frame, version, diagnostics)); });
            else if (member.key == "clips")
                forEach(member, member.key, JsonType::Object, diagnostics, [&](const Json& clip) {
                    asset.clips.push_back(readPlain(clip, member.key, clipTable(), diagnostics));
                });
            else if (member.key == "autotiles" && version >= 2)
                asset.autotiles = readAutotiles(member, diagnostics);
            else if (member.key == "label")
                asset.label = readPlain(member, member.key, labelTable(), diagnostics);
            else if (member.key == "glyphs" && version >= 2)
                asset.glyphs = readPlain(member, member.key, glyphMetricsTable(), diagnostics);
            else
                return version >= 2 && readShapeMember(member, "tileShape", asset.tileShape, diagnostics);
            return true;
        },
        version);
    warnOfMissingFrames(object, asset, diagnostics);
    return asset;
}

Fog readFog(const Json& object, DiagnosticCollector& diagnostics) {
    Fog fog = readPlain(object, object.key, fogTable(), diagnostics);
    if (const Text invalid = whyInvalidFog(fog); !invalid.empty())
        diagnostics.error((object.find("end") ? object.find("end") : object.find("start"))->offset, invalid);
    return fog;
}

std::string readProjectPath(const Json& member, const Json& root, DiagnosticCollector& diagnostics) {
    if (const Json* layers = root.find("layers"))
        diagnostics.error(layers->keyOffset,
                          Text::tr("a scene of a project has the project's layers, and no \"layers\" of its own"));
    const auto path = readValue(member, {.key = "project", .role = Role::Path, .kind = ValueKind::String}, diagnostics);
    if (path == Value(std::string()))
        diagnostics.error(member.offset, Text::tr("\"project\" must be the path of a project's file"));
    return path ? std::get<std::string>(*path) : "";
}

} // namespace

int versionOf(const Json& root) {
    const Json* version = root.find("version");
    return version && version->is(JsonType::Number) ? static_cast<int>(std::clamp(version->number(), 0., 1e6)) : 0;
}

std::vector<Layer> readLayers(const Json& list, int version, DiagnosticCollector& diagnostics) {
    Header header;
    header.layers.clear();
    if (list.size > 32)
        diagnostics.error(list.offset, Text::tr("there are more layers than the limit of 32"));
    forEach(list, list.key, JsonType::Object, diagnostics, [&](const Json& object) {
        Layer layer = readPlain(object, list.key, layerTable(), diagnostics, version);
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
    return header.layers;
}

std::vector<Shared<Asset>> readAssets(const Json& list, int version, DiagnosticCollector& diagnostics) {
    std::vector<Shared<Asset>> assets;
    std::unordered_set<std::string> ids;
    forEach(list, list.key, JsonType::Object, diagnostics, [&](const Json& object) {
        Asset asset = readAsset(object, version, diagnostics);
        if (!ids.insert(asset.id).second)
            diagnostics.error(object.offset, Text::tr("the asset id \"%1\" is repeated").arg(asset.id));
        assets.emplace_back(std::move(asset));
    });
    return assets;
}

std::map<std::string, Place> placeAssets(std::string_view text, const Json& root) {
    std::vector<OffsetDiagnostic> paths;
    if (const Json* assets = root.find("assets"))
        for (const Json& asset : *assets)
            if (const Json *id = asset.find("id"), *path = asset.find("path"); id && path)
                paths.push_back({Severity::Error, path->offset, Text::verbatim(std::string(id->text))});
    std::map<std::string, Place> places;
    for (const Diagnostic& path : locate(text, std::move(paths)))
        places.emplace(path.cause.str(), path.place);
    return places;
}

std::optional<Node> readNode(const Json& object, int version, DiagnosticCollector& diagnostics) {
    if (!expect(object, JsonType::Object, "nodes", diagnostics))
        return std::nullopt;
    const auto type = readType(object, nodeTypes(), version,
                               Text::tr("\"%1\" is not a known type of node; it acts as a group"), diagnostics);
    Node node = Node::ofType(static_cast<NodeType>(type.value_or(0)));
    UnknownKeys kept = readMembers(
        object, nodeTable(node.type()), node, diagnostics,
        [&](const Json& member) {
            if (member.key == "properties")
                node.details.edit().properties = readUserProperties(member, version, diagnostics);
            if (node.as<Terrain>() && readTerrainMember(member, node.edit<Terrain>(), diagnostics))
                return true;
            const bool isOverrides = member.key == "overrides" && node.as<Instance>();
            if (isOverrides)
                readOverrides(member, node.edit<Instance>(), diagnostics);
            return isOverrides || member.key == "properties" || (member.key == "type" && type);
        },
        version);
    if (const auto* shape = node.as<CollisionShape>())
        checkShape(object, *shape, diagnostics);
    if (!kept.empty())
        node.details.edit().unknownKeys = std::move(kept);
    if (const Json* asset = node.as<Instance>() ? object.find("asset") : nullptr;
        asset && asset->is(JsonType::String) && asset->text.empty())
        diagnostics.error(asset->offset, Text::tr("an instance needs the id of a prefab as its \"asset\""));
    if (const auto* camera = node.as<Camera>())
        if (const Text invalid = whyInvalidDepthRange(*camera); !invalid.empty()) {
            const Json* culprit = object.find("near") ? object.find("near") : object.find("far");
            diagnostics.error(culprit->offset, invalid);
        }
    return node.id == 0 ? std::nullopt : std::optional(std::move(node));
}

Header readHeader(const Json& root, int version, DiagnosticCollector& diagnostics) {
    Header header;
    header.unknownKeys = readMembers(root, headerTable(), header, diagnostics, [&](const Json& member) {
        if (member.key == "orbit")
            header.orbit = readPlain(member, member.key, orbitTable(), diagnostics);
        else if (member.key == "light")
            header.light = readPlain(member, member.key, lightTable(), diagnostics, version);
        else if (member.key == "fog" && version >= 2)
            header.fog = readFog(member, diagnostics);
        else if (member.key == "layers")
            header.layers = readLayers(member, version, diagnostics);
        else if (member.key == "assets")
            header.assets = readAssets(member, version, diagnostics);
        else if (member.key == "project" && version >= 2)
            header.project = readProjectPath(member, root, diagnostics);
        else if (member.key == "classes" && version >= 2)
            header.classes = readClasses(member, diagnostics);
        else if (member.key == "player" && version >= 2)
            header.player = readPlain(member, member.key, playerTable(), diagnostics);
        else if (const auto* key = findProperty(bundleTable(), member.key); key && version >= 2)
            key->set(header, readValue(member, *key, diagnostics).value_or(false));
        else if (member.key == "nodes")
            expect(member, JsonType::Array, member.key, diagnostics);
        else
            return member.key == "format" || member.key == "version";
        return true;
    });
    return header;
}

} // namespace standee
