#include "core/format/SceneReader.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/base/RealPath.h"
#include "core/format/ObjectReader.h"
#include "core/format/ProjectFile.h"
#include "core/format/SceneWriter.h"
#include "core/format/TerrainFormat.h"
#include "core/property/References.h"
#include "core/property/Tables.h"
#include "core/scene/Kinds.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace standee {
namespace {

/// Lets equal sprites, and equal instances, share one payload. A hash collision replaces the older entry, so no file
/// can make it slow.
class PayloadPool {
public:
    void share(Node& node) {
        const auto* sprite = node.as<Sprite>();
        const auto* instance = node.as<Instance>();
        if (!sprite && !instance)
            return;
        const std::hash<std::string> hash;
        const size_t key = sprite ? hash(sprite->asset) + 31 * hash(sprite->frame) + 61 * hash(sprite->clip) +
                                        size_t{7} * static_cast<size_t>(sprite->facing) + (sprite->flipX ? 1 : 0)
                                  : hash(instance->asset) + instance->overrides.size();
        Shared<Payload>& known = m_known[key % m_known.size()];
        if (known == node.payload)
            node.payload = known;
        else
            known = node.payload;
    }

private:
    std::vector<Shared<Payload>> m_known = std::vector<Shared<Payload>>(4093);
};

Text nounFor(const Node& node) {
    return visitKind(
        node, [](const Group&) { return Text::tr("a group"); }, [](const Sprite&) { return Text::tr("a sprite"); },
        [](const Model&) { return Text::tr("a model"); }, [](const Camera&) { return Text::tr("a camera"); },
        [](const Instance&) { return Text::tr("an instance"); }, [](const Terrain&) { return Text::tr("a terrain"); },
        [](const Path&) { return Text::tr("a path"); }, [](const Lamp&) { return Text::tr("a lamp"); },
        [](const CollisionShape&) { return Text::tr("a shape"); }, [](const TextBlock&) { return Text::tr("a text"); });
}

Text nounFor(AssetType type) {
    switch (type) {
    case AssetType::Image:
        return Text::tr("an image");
    case AssetType::Model:
        return Text::tr("a model");
    case AssetType::Prefab:
        return Text::tr("a prefab");
    case AssetType::Font:
        return Text::tr("a font");
    case AssetType::Unknown:
        break;
    }
    return {};
}

/// Finds the nodes that name something that is not there, or do not hang from the root.
class ReferenceCheck {
public:
    /// `offsets` says where each node starts in `text`, by slot.
    ReferenceCheck(const Scene& scene, std::string_view text, const std::vector<uint32_t>& offsets,
                   DiagnosticCollector& collector)
        : m_scene(scene), m_text(text), m_offsets(offsets), m_collector(collector) {
        for (const auto& asset : scene.header().assets) {
            AssetNames& names = m_assets.try_emplace(asset->id, AssetNames{asset->type}).first->second;
            for (const Frame& frame : asset->frames)
                names.frames.insert(frame.name);
            for (const Clip& clip : asset->clips)
                names.clips.insert(clip.name);
        }
    }

    /// `seesProject` is false for a level that is read without its project, whose assets are then unknown.
    void run(bool seesProject) {
        for (Slot slot = 1; slot < m_scene.slotCount(); ++slot) {
            const Node& node = m_scene[slot];
            if (node.layer && !m_scene.header().layer(*node.layer))
                report(slot, "layer",
                       Text::tr("%1 is on layer %2, which does not exist").arg(node.mention()).arg(*node.layer));
            if (!node.asset().empty() && (seesProject || m_assets.contains(node.asset())))
                checkAsset(slot);
            if (node.as<Terrain>())
                checkTileAssets(slot, seesProject);
        }
        checkDepth();
        if (m_scene.documentOrder().size() != m_scene.nodeCount())
            reportDetachedNodes();
    }

private:
    struct AssetNames {
        AssetType type;
        std::unordered_set<std::string_view> frames, clips;
    };

    void report(Slot slot, std::string_view key, Text cause, Severity severity = Severity::Error) {
        const JsonDocument node(m_text, size_t{m_offsets[slot]});
        const Json* member = node.root().find(key);
        m_collector.add({severity, member ? member->offset : m_offsets[slot], std::move(cause)});
    }

    void checkAsset(Slot slot) {
        const Node& node = m_scene[slot];
        const auto about = [&node](const Text& sentence) { return sentence.arg(node.mention()).arg(node.asset()); };
        const auto found = m_assets.find(node.asset());
        if (found == m_assets.end()) {
            report(slot, "asset", about(Text::tr("%1 uses the asset \"%2\", which does not exist")));
            return;
        }
        const auto* sprite = node.as<Sprite>();
        const AssetNames& names = found->second;
        if (names.type != AssetType::Unknown && !traitsOf(node).accepts(names.type))
            report(slot, "asset",
                   about(Text::tr("%1 is %3, but the asset \"%2\" is %4")).arg(nounFor(node)).arg(nounFor(names.type)));
        if (sprite && !sprite->frame.empty() && !names.frames.contains(sprite->frame))
            report(slot, "frame",
                   about(Text::tr("%1 shows the frame \"%3\", which the asset \"%2\" lacks")).arg(sprite->frame),
                   Severity::Warning);
        if (sprite && !sprite->clip.empty() && !names.clips.contains(sprite->clip))
            report(slot, "clip",
                   about(Text::tr("%1 plays the clip \"%3\", which the asset \"%2\" lacks")).arg(sprite->clip),
                   Severity::Warning);
    }

    void checkTileAssets(Slot slot, bool seesProject) {
        const Node& node = m_scene[slot];
        forEachAssetOf(node, [&](const std::string& id) {
            const auto found = m_assets.find(id);
            const bool isMissing = found == m_assets.end();
            if (isMissing ? !seesProject
                          : found->second.type == AssetType::Image || found->second.type == AssetType::Unknown)
                return;
            const Text cause = isMissing ? Text::tr("%1 uses the asset \"%2\", which does not exist")
                                         : Text::tr("%1 has a tile of the asset \"%2\", which is not an image");
            const JsonDocument json(m_text, size_t{m_offsets[slot]});
            m_collector.error(offsetOfTileWith(json.root(), id), cause.arg(node.mention()).arg(id));
        });
    }

    void checkDepth() {
        std::vector<int> parents(m_scene.slotCount(), -1);
        for (const Slot slot : m_scene.documentOrder()) {
            parents[slot] = parents[m_scene.parentOf(slot)] + 1;
            if (parents[slot] == limits::parentLevels + 1)
                report(slot, "parent",
                       Text::tr("%1 is nested deeper than the limit of %2 levels of parents")
                           .arg(m_scene[slot].mention())
                           .arg(limits::parentLevels));
        }
    }

    void reportDetachedNodes() {
        std::vector<Slot> reachedFrom(m_scene.slotCount(), noSlot);
        for (Slot slot = 1; slot < m_scene.slotCount(); ++slot) {
            const Node& node = m_scene[slot];
            if (m_scene.slotOf(node.id) != slot)
                report(slot, "id", Text::tr("the id of %1 is repeated").arg(node.mention()));
            else if (m_scene.slotOf(node.parent) == noSlot)
                report(slot, "parent",
                       Text::tr("%1 has the parent %2, which does not exist").arg(node.mention()).arg(node.parent));
            Slot at = slot;
            for (; at != noSlot && reachedFrom[at] == noSlot; at = m_scene.parentOf(at))
                reachedFrom[at] = slot;
            if (at != noSlot && reachedFrom[at] == slot)
                report(at, "parent", Text::tr("%1 is in a loop of parents").arg(m_scene[at].mention()));
        }
    }

    const Scene& m_scene;
    std::string_view m_text;
    const std::vector<uint32_t>& m_offsets;
    DiagnosticCollector& m_collector;
    std::unordered_map<std::string_view, AssetNames> m_assets;
};

/// An error when the file is not a scene, or is of a version that cannot be read. Nothing else is then checked.
std::optional<OffsetDiagnostic> checkFormatAndVersion(const Json& root) {
    const Json* format = root.find("format");
    if (format && format->text == "standee-project")
        return OffsetDiagnostic{Severity::Error, format->offset,
                                Text::tr("this is a project, and a scene or one of its levels is needed here")};
    if (!format || !format->is(JsonType::String) || format->text != "standee")
        return OffsetDiagnostic{Severity::Error, (format ? *format : root).offset,
                                Text::tr("this is not a Standee scene: it lacks \"format\": \"standee\"")};
    const Json* version = root.find("version");
    const double number = version && version->is(JsonType::Number) ? version->number() : 0;
    if (number > formatVersion)
        return OffsetDiagnostic{
            Severity::Error, version->offset,
            Text::tr("the scene has version %1, which needs a newer Standee; this one reads up to version %2")
                .arg(number)
                .arg(formatVersion)};
    if (number < 1 || number != std::floor(number))
        return OffsetDiagnostic{Severity::Error, (version ? *version : root).offset,
                                Text::tr("the scene needs a \"version\" that is a whole number, such as 1")};
    return std::nullopt;
}

std::unordered_map<NodeId, Place> placeCheckedNodes(std::string_view text, const Scene& scene,
                                                    const std::vector<uint32_t>& offsets) {
    std::vector<NodeId> ids;
    std::vector<OffsetDiagnostic> starts;
    for (Slot slot = 1; slot < scene.slotCount(); ++slot)
        if (const auto* model = scene[slot].as<Model>();
            versionNeededBy(scene[slot]) > 1 || (model && model->tint.a != 255)) {
            ids.push_back(scene[slot].id);
            starts.push_back({.offset = offsets[slot]});
        }
    std::unordered_map<NodeId, Place> places;
    for (size_t index = 0; const Diagnostic& start : locate(text, std::move(starts)))
        places.emplace(ids[index++], start.place);
    return places;
}

/// Returns false when the header is left without its project's layers and assets. It then has all 32 layers, so that no
/// node's layer is missing.
bool joinNamedProject(Header& header, const Json& root, const std::filesystem::path* folder,
                      DiagnosticCollector& collector) {
    if (folder) {
        const size_t offset = root.find("project")->offset;
        const std::filesystem::path file = resolvePath(*folder, header.project);
        const LoadedProject loaded = readProjectFile(file);
        if (loaded.project) {
            for (const Shared<Asset>& asset : loaded.project->assets)
                if (header.asset(asset->id))
                    collector.error(
                        offset,
                        Text::tr("both this scene and the project %1 have an asset \"%2\"; rename or remove one")
                            .arg(header.project)
                            .arg(asset->id));
            joinProject(header, *loaded.project, baseFolderOf(file), *folder);
            return true;
        }
        collector.error(
            offset,
            Text::tr("the project %1 cannot be read: %2")
                .arg(header.project)
                .arg(std::ranges::find(loaded.diagnostics, Severity::Error, &Diagnostic::severity)->causeWithPlace()));
    }
    header.layers.clear();
    for (int id = 0; id < limits::layers; ++id)
        header.layers.push_back({static_cast<LayerId>(id), std::to_string(id)});
    return false;
}

/// The version that introduced the newest of the node's keys, whatever their values.
int versionOfKeys(const Json& object, NodeType type) {
    static const auto laterKeys = [] {
        std::vector<Table<Node>> tables;
        for (size_t index = 0; index < nodeTypes().size(); ++index)
            std::erase_if(tables.emplace_back(nodeTable(static_cast<NodeType>(index))),
                          [](const PropertyInfo& key) { return key.since == 1; });
        return tables;
    }();
    int version = 1;
    for (const PropertyInfo& key : laterKeys[static_cast<size_t>(type)])
        version = object.find(key.key) ? std::max(version, key.since) : version;
    return version;
}

/// `folder` is the file's, or null when no other file is to be opened. The nodes are read before the file's version is
/// known, so they are read as `nodeVersion`, and again in the rare case that this was too new for one of them.
LoadedScene readSceneIn(std::string_view text, const std::filesystem::path* folder, const OnProgress& onProgress,
                        int nodeVersion = formatVersion) {
    int newestNode = 1;
    DiagnosticCollector collector;
    PayloadPool pool;
    std::vector<Node> nodes;
    std::vector<uint32_t> offsets{0};
    std::optional<OffsetDiagnostic> fatal;
    const auto takeNode = [&](const Json& object) {
        if (nodes.size() == limits::nodes) {
            fatal = {Severity::Error, object.offset, Text::tr("the scene has more nodes than the limit of 4,000,000")};
            return false;
        }
        if (onProgress && nodes.size() % 1024 == 0)
            onProgress(object.offset / static_cast<double>(text.size()));
        if (auto node = readNode(object, nodeVersion, collector)) {
            newestNode = std::max({newestNode, versionNeededBy(*node), versionOfKeys(object, node->type())});
            pool.share(nodes.emplace_back(std::move(*node)));
            offsets.push_back(object.offset);
        }
        return true;
    };
    const JsonDocument json(text, {"nodes", takeNode});
    if (!fatal)
        fatal = json.error() ? json.error() : checkFormatAndVersion(json.root());
    if (fatal)
        return {.diagnostics = locate(text, {*fatal})};

    if (const int version = versionOf(json.root()); version < std::min(newestNode, nodeVersion))
        return readSceneIn(text, folder, onProgress, version);

    for (const OffsetDiagnostic& repeated : json.repeatedKeys())
        collector.add(repeated);
    LoadedScene loaded{.header = readHeader(json.root(), versionOf(json.root()), collector),
                       .assetPlaces = placeAssets(text, json.root())};
    const bool seesProject =
        loaded.header.project.empty() || joinNamedProject(loaded.header, json.root(), folder, collector);
    Scene scene(loaded.header, std::move(nodes));
    ReferenceCheck(scene, text, offsets, collector).run(seesProject);
    loaded.nodePlaces = placeCheckedNodes(text, scene, offsets);
    loaded.diagnostics = collector.locateIn(text);
    if (!collector.hasErrors())
        loaded.scene = std::move(scene);
    return loaded;
}

} // namespace

LoadedScene readScene(std::string_view text, const OnProgress& onProgress) {
    return readSceneIn(text, nullptr, onProgress);
}

LoadedScene readSceneFile(const std::filesystem::path& file, const OnProgress& onProgress) {
    try {
        const auto text = readTextFile(file);
        if (!text)
            return {.diagnostics = {{Severity::Error, {}, text.error()}}};
        const std::filesystem::path folder = baseFolderOf(file);
        return readSceneIn(*text, &folder, onProgress);
    } catch (const std::bad_alloc&) {
        return {.diagnostics = {{Severity::Error, {}, Text::tr("there is not enough memory to read the scene")}}};
    }
}

} // namespace standee
