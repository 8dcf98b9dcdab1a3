#include "core/format/SceneWriter.h"

#include "core/format/JsonText.h"
#include "core/property/Tables.h"

#include <algorithm>

namespace standee {
namespace {

/// The members of one object. A kept value stands in the place of the key that it shadows, and the other kept
/// keys go last.
template <class Sink>
class Members {
public:
    Members(Sink& sink, const UnknownKeys& kept) : m_sink(sink), m_unknownKeys(kept), m_written(kept.size()) {}

    template <class Owner>
    void rows(const Table<Owner>& table, const Owner& owner, std::string_view type = {}) {
        for (const auto& property : table) {
            const Value value = property.get(owner);
            if (value != property.defaultValue || property.required)
                put(property.key,
                    property.kind == ValueKind::Choice
                        ? jsonString(property.choices.at(static_cast<size_t>(std::get<double>(value))).key)
                        : jsonText(value));
            else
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

std::string clipText(const Clip& clip) {
    return objectText(clip.unknownKeys, [&](ObjectMembers& members) {
        members.rows(clipTable(), clip);
        members.put("directions",
                    jsonList(clip.directions, [](const auto& names) { return jsonList(names, jsonString); }));
        if (!clip.durations.empty())
            members.put("durations", jsonList(clip.durations, formatNumber));
    });
}

std::string assetText(const Asset& asset) {
    return objectText(asset.unknownKeys, [&](ObjectMembers& members) {
        // An unknown type is among the kept keys, which win over this one.
        members.rows(assetTable(asset.type), asset, assetTypes().at(asset.type == AssetType::Model ? 1 : 0).key);
        if (!asset.frames.empty())
            members.put("frames",
                        jsonList(asset.frames, [](const Frame& frame) { return plainText(frameTable(), frame); }));
        if (!asset.clips.empty())
            members.put("clips", jsonList(asset.clips, clipText));
        if (asset.label)
            members.put("label", plainText(labelTable(), *asset.label));
    });
}

/// The top-level object, with one member a line.
class FileText {
public:
    explicit FileText(const std::function<void(std::string_view)>& write) : m_write(write) {}

    void raw(std::string_view key, std::string_view json) {
        m_pending.append(m_separator).append(jsonString(key)).append(": ").append(json);
        m_separator = ",\n  ";
    }

    void lines(std::string_view key, const auto& items, const auto& toJson) {
        if (items.empty())
            return;
        raw(key, "[");
        std::string_view separator = "\n    ";
        for (const auto& item : items) {
            m_pending.append(separator).append(toJson(item));
            separator = ",\n    ";
            if (m_pending.size() > pieceBytes) {
                m_write(m_pending);
                m_pending.clear();
            }
        }
        m_pending += "\n  ]";
    }

    void finish() { m_write(m_pending += "\n}\n"); }

private:
    static constexpr size_t pieceBytes = 1 << 18;
    const std::function<void(std::string_view)>& m_write;
    std::string m_pending;
    std::string_view m_separator = "{\n  ";
};

} // namespace

std::string nodeText(const Node& node) {
    return objectText(node.details->unknownKeys, [&](ObjectMembers& members) {
        members.rows(nodeTable(node.type()), node, nodeTypes().at(static_cast<size_t>(node.type())).key);
        if (node.details->properties.empty())
            return;
        JsonObjectText properties;
        for (const UserProperty& property : node.details->properties)
            properties.add(property.name, std::visit([](const auto& value) { return Value(value); }, property.value));
        members.put("properties", properties.finish());
    });
}

void writeScene(const Scene& scene, const Header& header, const std::function<void(std::string_view)>& write) {
    const Header defaults;
    FileText file(write);
    Members members(file, header.unknownKeys);
    members.put("format", jsonString("standee"));
    members.put("version", std::to_string(formatVersion));
    members.rows(headerTable(), header);
    if (header.orbit != defaults.orbit)
        members.put("orbit", plainText(orbitTable(), header.orbit));
    if (header.light != defaults.light)
        members.put("light", plainText(lightTable(), header.light));
    members.finish();
    if (header.layers != defaults.layers)
        file.lines("layers", header.layers, [](const Layer& layer) { return plainText(layerTable(), layer); });
    file.lines("assets", header.assets, [](const Shared<Asset>& asset) { return assetText(*asset); });
    file.lines("nodes", scene.documentOrder(), [&scene](Slot slot) { return nodeText(scene[slot]); });
    file.finish();
}

std::string sceneText(const Scene& scene) {
    std::string text;
    writeScene(scene, scene.header(), [&text](std::string_view piece) { text += piece; });
    return text;
}

} // namespace standee
