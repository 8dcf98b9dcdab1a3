#include "core/format/SceneWriter.h"

#include "core/classes/FieldValues.h"
#include "core/format/AutotileFormat.h"
#include "core/format/ClassFormat.h"
#include "core/format/JsonText.h"
#include "core/format/MemberWriter.h"
#include "core/format/OverrideFormat.h"
#include "core/format/ShapeFormat.h"
#include "core/format/TerrainFormat.h"
#include "core/property/Tables.h"

#include <algorithm>

namespace standee {

namespace {

std::string frameText(const Frame& frame) {
    return objectText(frame.unknownKeys, [&frame](ObjectMembers& members) {
        members.rows(frameTable(), frame);
        putShapeMember(members, "shape", frame.shape);
        putShapeMember(members, "tileShape", frame.tileShape);
    });
}

int versionNeededBy(const Asset& asset) {
    const bool hasTileShape = asset.tileShape || std::ranges::any_of(asset.frames, [](const Frame& frame) {
                                  return static_cast<bool>(frame.tileShape);
                              });
    if (!asset.autotiles.empty() || asset.hasNodeShape() || hasTileShape || asset.glyphs || asset.keepCoverage ||
        asset.modelFilter != ModelFilter::Auto)
        return 2;
    return asset.type == AssetType::Unknown ? 1 : assetTypes().at(static_cast<size_t>(asset.type)).since;
}

bool hasLightOrSnapKeys(const Node& node) {
    const auto* sprite = node.as<Sprite>();
    const auto* camera = node.as<Camera>();
    return !node.details->shadow || (camera && camera->snap) ||
           (sprite && (sprite->unlit || sprite->surface || sprite->glow != 0 || sprite->glowColor != Color{}));
}

} // namespace

std::string assetText(const Asset& asset) {
    return objectText(asset.unknownKeys, [&](ObjectMembers& members) {
        // An unknown type is among the unknown keys, and is written in place of this one.
        members.rows(assetTable(asset.type), asset,
                     assetTypes().at(asset.type == AssetType::Unknown ? 0 : static_cast<size_t>(asset.type)).key);
        if (!asset.frames.empty())
            members.put("frames", jsonList(asset.frames, frameText));
        if (!asset.clips.empty())
            members.put("clips", jsonList(asset.clips, [](const Clip& clip) { return plainText(clipTable(), clip); }));
        if (!asset.autotiles.empty())
            members.put("autotiles", jsonList(asset.autotiles, autotileText));
        if (asset.label)
            members.put("label", plainText(labelTable(), *asset.label));
        putShapeMember(members, "shape", asset.shape);
        putShapeMember(members, "tileShape", asset.tileShape);
        if (asset.glyphs)
            members.put("glyphs", plainText(glyphMetricsTable(), *asset.glyphs));
    });
}

std::string layerText(const Layer& layer) {
    return plainText(layerTable(), layer);
}

int versionNeededBy(const Node& node) {
    return hasGameData(node) || hasLightOrSnapKeys(node) ? 2 : nodeTypes().at(static_cast<size_t>(node.type())).since;
}

std::string nodeText(const Node& node) {
    return objectText(node.details->unknownKeys, [&](ObjectMembers& members) {
        members.rows(nodeTable(node.type()), node, nodeTypes().at(static_cast<size_t>(node.type())).key);
        if (const auto* instance = node.as<Instance>(); instance && !instance->overrides.empty())
            members.put("overrides", overridesText(instance->overrides));
        if (const auto* terrain = node.as<Terrain>())
            putTerrainMembers(*terrain, members);
        if (node.details->properties.empty())
            return;
        JsonObjectText properties;
        for (const UserProperty& property : node.details->properties)
            if (const Json digits{.text = property.exactDigits};
                !digits.text.empty() && property.toValue() == Value(digits.number()))
                properties.raw(property.name, digits.text);
            else
                properties.add(property.name, property.toValue());
        members.put("properties", properties.finish());
    });
}

int versionNeededBy(const Scene& scene, const Header& header) {
    int version = header.project.empty() && header.classes.empty() && header.player.node == 0 && !header.baked &&
                          !header.usesLighting()
                      ? 1
                      : 2;
    for (const Shared<Asset>& asset : header.assets)
        version = std::max(version, versionNeededBy(*asset));
    for (Slot slot = 0; slot < scene.slotCount() && version < formatVersion; ++slot)
        version = std::max(version, versionNeededBy(scene[slot]));
    return version;
}

void writeScene(const Scene& scene, const Header& header, const std::function<void(std::string_view)>& write) {
    const Header defaults;
    JsonFileText file(write);
    Members members(file, header.unknownKeys);
    members.put("format", jsonString("standee"));
    const int version = versionNeededBy(scene, header);
    members.put("version", std::to_string(version));
    if (!header.project.empty())
        members.put("project", jsonString(header.project));
    members.rows(headerTable(), header);
    if (header.orbit != defaults.orbit)
        members.put("orbit", plainText(orbitTable(), header.orbit));
    if (header.light != defaults.light)
        members.put("light", plainText(lightTable(), header.light));
    if (header.fog)
        members.put("fog", plainText(fogTable(), *header.fog));
    if (header.player.node != 0)
        members.put("player", plainText(playerTable(), header.player));
    if (version >= 2)
        members.rows(bundleTable(), header);
    members.finish();
    if (header.project.empty() && header.layers != defaults.layers)
        file.lines("layers", header.layers, layerText);
    std::vector<Shared<Asset>> ownAssets = header.assets;
    std::erase_if(ownAssets,
                  [&header](const Shared<Asset>& asset) { return asset->inProject && !header.project.empty(); });
    file.lines("assets", ownAssets, [](const Shared<Asset>& asset) { return assetText(*asset); });
    std::vector<ClassDefinition> ownClasses = header.classes;
    std::erase_if(ownClasses,
                  [&header](const ClassDefinition& each) { return each.inProject && !header.project.empty(); });
    file.lines("classes", ownClasses, classText);
    file.lines("nodes", scene.documentOrder(), [&scene](Slot slot) { return nodeText(scene[slot]); });
    file.finish();
}

std::string sceneText(const Scene& scene) {
    std::string text;
    writeScene(scene, scene.header(), [&text](std::string_view piece) { text += piece; });
    return text;
}

} // namespace standee
