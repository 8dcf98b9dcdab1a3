#include "app/export/godot/GodotGameData.h"

#include "app/base/Tr.h"
#include "core/format/JsonText.h"
#include "core/scene/Kinds.h"

#include <QRegularExpression>

#include <algorithm>

namespace standee::godot {
namespace {

bool holdsGameData(const Scene& scene) {
    const Header& header = scene.header();
    const auto isGameData = [&scene](Slot slot) {
        const Node& node = scene[slot];
        return (!hasDrawnKind(node) && !node.as<Lamp>()) || !node.details->className.empty() ||
               !std::ranges::all_of(node.details->properties, &UserProperty::isPlain);
    };
    return !header.classes.empty() || header.player.node != 0 ||
           std::ranges::any_of(header.assets, [](const Shared<Asset>& asset) { return asset->hasNodeShape(); }) ||
           std::ranges::any_of(scene.documentOrder(), isGameData);
}

/// A reference to a node of `ownLevel` names no level. A value that no field could hold is written as its JSON.
std::string variantOf(const Value& value, FieldType type, const std::string& ownLevel) {
    const auto ofNumber = [type](double number) {
        const bool isInteger = type == FieldType::Integer && std::abs(number) < 9e18;
        return isInteger ? std::to_string(std::llround(number)) : real(number);
    };
    const auto ofWords = [type](const std::string& words) {
        const std::optional<Color> parsed = type == FieldType::Color ? Color::parse(words) : std::nullopt;
        return parsed ? color(parsed->unit()) : text(words);
    };
    const auto ofReference = [&ownLevel](const NodeReference& to) {
        return dictionary({{"level", text(to.level == ownLevel ? "" : to.level)}, {"node", std::to_string(to.node)}});
    };
    const auto ofList = [&](const ValueList& values) {
        return jsonList(values.items, [&](const Value& item) { return variantOf(item, type, ownLevel); });
    };
    return std::visit(Overloaded{[](bool on) { return flag(on); }, ofNumber, ofWords, ofReference, ofList,
                                 [&value](const auto&) { return text(jsonText(value)); }},
                      value);
}

/// Godot 4 wants an identifier.
std::string metadataKeyFor(Version version, const std::string& name) {
    static const QRegularExpression forbidden("[^A-Za-z0-9_]|^(?=[0-9]|$)");
    return version == Version::Four ? toQt(name).replace(forbidden, "_").toStdString() : name;
}

/// The node's properties, and then the fields of its class that have neither a value nor a default.
std::vector<std::pair<std::string, Value>> fieldValuesOf(const Node& node, const ClassDefinition& definition) {
    const std::vector<UserProperty>& properties = node.details->properties;
    std::vector<std::pair<std::string, Value>> values;
    values.reserve(properties.size() + definition.fields.size());
    for (const UserProperty& property : properties)
        values.emplace_back(property.name, property.toValue());
    for (const FieldDefinition& field : definition.fields)
        if (std::ranges::find(properties, field.name, &UserProperty::name) == properties.end())
            values.emplace_back(field.name, field.list ? Value(ValueList()) : Value());
    return values;
}

} // namespace

bool hasGameData(const ExportSource& source) {
    return std::ranges::any_of(source.levels(), [](const ExportLevel& level) { return holdsGameData(level.scene); }) ||
           std::ranges::any_of(source.prefabs(), [](const ExportPrefab& each) { return holdsGameData(each.scene); });
}

std::vector<std::string> groupsOf(const Node& node) {
    const std::string& name = node.details->className;
    return name.empty() ? std::vector<std::string>() : std::vector{name};
}

Properties metadataOf(Version version, const ExportLevel& level, const Scene& scene, Slot slot, bool withGameData,
                      std::vector<Loss>& losses) {
    static const ClassDefinition noClass;
    const Node& node = scene[slot];
    // A prefab may be spawned in any level.
    const std::string ownLevel = &scene == &level.scene ? level.name() : "";
    const std::string& className = node.details->className;
    const ClassDefinition* found = scene.header().classNamed(className);
    const ClassDefinition& definition = found ? *found : noClass;
    const auto values = fieldValuesOf(node, definition);
    std::set<std::string> taken;
    if (version == Version::Four)
        taken = {"_standee_look", "_standee_lens", "_standee_name"};
    if (withGameData)
        taken.insert(gameDataKey);
    Members metadata, fields;
    for (const auto& [name, value] : values) {
        std::string key = metadataKeyFor(version, name);
        const auto isAnother = [&key, &own = name](const auto& other) {
            return other.first != own && other.first == key;
        };
        while (std::ranges::any_of(values, isAnother) || !taken.insert(key).second)
            key += '_';
        if (key != name)
            losses.push_back(
                {node.id, (name.starts_with(gameDataKey)
                               ? Text::tr("its property \"%1\" is called \"%2\", as the export needs that name")
                               : Text::tr("its property \"%1\" is called \"%2\", as Godot 4 wants an identifier"))
                              .arg(name)
                              .arg(key)});
        fields.emplace_back(name, text(key));
        const FieldDefinition* field = definition.field(name);
        if (!std::holds_alternative<std::monostate>(value))
            metadata.emplace_back(key, variantOf(value, field ? field->type : FieldType::Text, ownLevel));
    }

    Members data;
    // In Godot 3 the id is a property of the node's script.
    if (version == Version::Four)
        data.emplace_back("id", std::to_string(node.id));
    if (!className.empty())
        data.emplace_back("class", text(className));
    if (!fields.empty())
        data.emplace_back("fields", dictionary(fields));
    if (withGameData && !data.empty())
        metadata.emplace_back(gameDataKey, dictionary(data));
    return metadataProperties(version, metadata);
}

Properties curveOf(const Path& path, ResourceFile& file) {
    std::vector<Vec3> points = path.points;
    if (path.closed && points.size() > 2)
        points.push_back(path.points.front());
    // Each point comes after its two handles, which are zero for straight lines.
    std::vector<Vec3> withHandles;
    for (const Vec3& point : points)
        withHandles.insert(withHandles.end(), {Vec3(0), Vec3(0), point});
    const std::string tilts = construct(file.version() == Version::Four ? "PackedFloat32Array" : "PoolRealArray",
                                        std::vector<double>(points.size()));
    const std::string data = dictionary({{"points", vectorArray(file.version(), withHandles)}, {"tilts", tilts}});
    return Properties().set("curve", file.internal("Curve3D", Properties().set("_data", data)));
}

Properties playerOf(const Header& header, ResourceFile& file, const std::string& script) {
    Properties root = Properties().set("top_down", flag(header.topDown), "false");
    const Player& player = header.player;
    if (player.node == 0)
        return root;
    const Properties settings = Properties()
                                    .set("script", file.external("Script", script))
                                    .set("node_id", std::to_string(player.node))
                                    .set("radius", real(player.radius))
                                    .set("step", real(player.step))
                                    .set("height", real(player.height))
                                    .set("speed", real(player.speed))
                                    .set("walk_clip", text(player.walkClip))
                                    .set("camera_min", player.cameraMin ? vector(*player.cameraMin) : "")
                                    .set("camera_max", player.cameraMax ? vector(*player.cameraMax) : "");
    return root.set("player", file.internal("Resource", settings));
}

} // namespace standee::godot
