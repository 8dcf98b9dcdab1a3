#include "core/format/SceneWriter.h"

#include "core/format/JsonText.h"
#include "core/format/OverrideFormat.h"
#include "core/property/Tables.h"

#include <algorithm>

namespace standee {
namespace {

/// Writes the members of one object. An unknown value of a known key is written in that key's place, and unknown keys
/// go last.
template <class Sink>
class Members {
public:
    Members(Sink& sink, const UnknownKeys& kept) : m_sink(sink), m_unknownKeys(kept), m_written(kept.size()) {}

    template <class Owner>
    void rows(const Table<Owner>& table, const Owner& owner, std::string_view type = {}) {
        for (const auto& property : table) {
            const Value value = property.get(owner);
            if (value != property.defaultValue || property.required)
                put(property.key, propertyText(value, property));
            else if (!m_unknownKeys.empty())
                putUnknown(property.key);
            if (!type.empty() && property.key == "id" && !putUnknown("type"))
                put("type", jsonString(type));
        }
    }

    void put(std::string_view key, const std::string& json) {
        takeUnknown(key);
        m_sink.raw(key, json);
    }

    void finish() {
        for (size_t index = 0; index < m_unknownKeys.size(); ++index)
            if (!m_written[index])
                m_sink.raw(m_unknownKeys[index].key, m_unknownKeys[index].json);
    }

private:
    const UnknownKey* takeUnknown(std::string_view key) {
        const auto found = std::ranges::find(m_unknownKeys, key, &UnknownKey::key);
        if (found == m_unknownKeys.end())
            return nullptr;
        m_written[static_cast<size_t>(found - m_unknownKeys.begin())] = true;
        return &*found;
    }

    bool putUnknown(std::string_view key) {
        const UnknownKey* kept = takeUnknown(key);
        if (kept)
            m_sink.raw(key, kept->json);
        return kept != nullptr;
    }

    Sink& m_sink;
    const UnknownKeys& m_unknownKeys;
    std::vector<bool> m_written;
};

using ObjectMembers = Members<JsonObjectText>;

std::string objectText(const UnknownKeys& kept, const auto& fill) {
    JsonObjectText object;
    ObjectMembers members(object, kept);
    fill(members);
    members.finish();
    return object.finish();
}

template <class Owner>
std::string plainText(const Table<Owner>& table, const Owner& owner) {
    return objectText(owner.unknownKeys, [&](ObjectMembers& members) { members.rows(table, owner); });
}

} // namespace

std::string assetText(const Asset& asset) {
    return objectText(asset.unknownKeys, [&](ObjectMembers& members) {
        // An unknown type is among the unknown keys, and is written in place of this one.
        members.rows(assetTable(asset.type), asset,
                     assetTypes().at(asset.type == AssetType::Unknown ? 0 : static_cast<size_t>(asset.type)).key);
        if (!asset.frames.empty())
            members.put("frames",
                        jsonList(asset.frames, [](const Frame& frame) { return plainText(frameTable(), frame); }));
        if (!asset.clips.empty())
            members.put("clips", jsonList(asset.clips, [](const Clip& clip) { return plainText(clipTable(), clip); }));
        if (asset.label)
            members.put("label", plainText(labelTable(), *asset.label));
    });
}

std::string layerText(const Layer& layer) {
    return plainText(layerTable(), layer);
}

int versionNeededBy(const Node& node) {
    return nodeTypes().at(static_cast<size_t>(node.type())).since;
}

std::string nodeText(const Node& node) {
    return objectText(node.details->unknownKeys, [&](ObjectMembers& members) {
        members.rows(nodeTable(node.type()), node, nodeTypes().at(static_cast<size_t>(node.type())).key);
        if (const auto* instance = node.as<Instance>(); instance && !instance->overrides.empty())
            members.put("overrides", overridesText(instance->overrides));
        if (node.details->properties.empty())
            return;
        JsonObjectText properties;
        for (const UserProperty& property : node.details->properties)
            properties.add(property.name, property.toValue());
        members.put("properties", properties.finish());
    });
}

int versionNeededBy(const Scene& scene, const Header& header) {
    int version = header.project.empty() ? 1 : 2;
    for (const Shared<Asset>& asset : header.assets)
        if (asset->type != AssetType::Unknown)
            version = std::max(version, assetTypes().at(static_cast<size_t>(asset->type)).since);
    for (Slot slot = 0; slot < scene.slotCount() && version < formatVersion; ++slot)
        version = std::max(version, versionNeededBy(scene[slot]));
    return version;
}

void writeScene(const Scene& scene, const Header& header, const std::function<void(std::string_view)>& write) {
    const Header defaults;
    JsonFileText file(write);
    Members members(file, header.unknownKeys);
    members.put("format", jsonString("standee"));
    members.put("version", std::to_string(versionNeededBy(scene, header)));
    if (!header.project.empty())
        members.put("project", jsonString(header.project));
    members.rows(headerTable(), header);
    if (header.orbit != defaults.orbit)
        members.put("orbit", plainText(orbitTable(), header.orbit));
    if (header.light != defaults.light)
        members.put("light", plainText(lightTable(), header.light));
    members.finish();
    if (header.project.empty() && header.layers != defaults.layers)
        file.lines("layers", header.layers, layerText);
    std::vector<Shared<Asset>> ownAssets = header.assets;
    std::erase_if(ownAssets,
                  [&header](const Shared<Asset>& asset) { return asset->inProject && !header.project.empty(); });
    file.lines("assets", ownAssets, [](const Shared<Asset>& asset) { return assetText(*asset); });
    file.lines("nodes", scene.documentOrder(), [&scene](Slot slot) { return nodeText(scene[slot]); });
    file.finish();
}

std::string sceneText(const Scene& scene) {
    std::string text;
    writeScene(scene, scene.header(), [&text](std::string_view piece) { text += piece; });
    return text;
}

} // namespace standee
