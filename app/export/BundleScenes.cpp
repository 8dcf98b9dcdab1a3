#include "app/export/BundleScenes.h"

#include "app/export/Manifest.h"
#include "app/export/declarations/Declarations.h"
#include "core/bake/Owners.h"
#include "core/base/Files.h"
#include "core/format/JsonText.h"
#include "core/format/SceneWriter.h"

#include <QByteArray>
#include <algorithm>
#include <utility>

namespace standee {
namespace {

/// The file that a runtime opens first. It holds the manifest under `manifestKey`, so a bundle needs no file for that.
constexpr const char* loneSceneFile = "scene.standee";
constexpr const char* levelListFile = "levels.json";
constexpr const char* manifestKey = "exported";

std::string levelListJson(const ExportSource& source) {
    return jsonList(source.levels(), [](const ExportLevel& level) { return jsonString(level.name()); });
}

/// The nodes of a level or of a prefab, as a bundle holds them.
struct BundledNodes {
    std::vector<Node> nodes;
    /// Empty in a file of version 2, which has them among the others.
    std::vector<Node> terrainShapes;
};

using IsGenerated = std::function<bool(NodeId)>;

/// Whether a terrain or a path of the level generated the node.
IsGenerated generatedIn(const ExportLevel& level) {
    return
        [&baked = level.prepared.baked()](NodeId id) { return ownerOf(baked, baked.slotOf(id)) != baked.slotOf(id); };
}

IsGenerated generatedIn(const ExportPrefab& prefab) {
    return [&prefab](NodeId id) { return prefab.owners.contains(id); };
}

/// The shapes that a terrain bakes do not count, so that the runtimes which know only version 1 still draw terrain.
bool needsVersion2(const Scene& scene, const IsGenerated& isGenerated) {
    return std::ranges::any_of(scene.documentOrder(), [&](Slot slot) {
        const Node& node = scene[slot];
        return versionNeededBy(node) > bundleVersion && !(node.as<CollisionShape>() && isGenerated(node.id));
    });
}

bool needsVersion2(const ExportLevel& level, Header header) {
    header.baked = false;
    return versionNeededBy(Scene(), header) > bundleVersion || needsVersion2(level.scene, generatedIn(level)) ||
           std::ranges::any_of(level.prefabs, [](const ExportPrefab* prefab) {
               return needsVersion2(prefab->scene, generatedIn(*prefab));
           });
}

BundledNodes bundledNodes(const Scene& scene, bool isVersion2) {
    BundledNodes bundled;
    for (const Slot slot : scene.documentOrder()) {
        Node node = scene[slot];
        if (node.as<TextBlock>())
            node.edit<TextBlock>().font.clear();
        (node.as<CollisionShape>() && !isVersion2 ? bundled.terrainShapes : bundled.nodes).push_back(std::move(node));
    }
    return bundled;
}

/// One node a line, like the nodes of the scene.
std::string nodeListJson(const std::vector<Node>& nodes, std::string_view indent) {
    std::string json = "[";
    for (std::string_view separator = "\n"; const Node& node : nodes)
        json.append(std::exchange(separator, ",\n")).append(indent).append(nodeText(node));
    return json + ']';
}

std::string prefabListJson(const ExportLevel& level, bool isVersion2) {
    std::string json;
    for (const ExportPrefab* prefab : level.prefabs) {
        const BundledNodes bundled = bundledNodes(prefab->scene, isVersion2);
        JsonObjectText entry;
        entry.add("name", prefab->name).raw("nodes", nodeListJson(bundled.nodes, "      "));
        if (!bundled.terrainShapes.empty())
            entry.raw("terrainShapes", nodeListJson(bundled.terrainShapes, "      "));
        json.append(json.empty() ? "[" : ",").append("\n    ").append(entry.finish());
    }
    return json + "\n  ]";
}

void setKey(Header& header, const std::string& key, std::string json) {
    std::erase_if(header.unknownKeys, [&key](const UnknownKey& kept) { return kept.key == key; });
    if (!json.empty())
        header.unknownKeys.push_back({key, std::move(json)});
}

/// `manifest` is empty for a level of a project.
std::string bundledSceneText(const ExportSource& source, const ExportLevel& level, Header header,
                             std::string manifest) {
    // A bundle that is exported again may need version 2 for prefabs that are now only the text of an unknown key.
    header.baked = level.prepared.authored().header().baked || needsVersion2(level, header);
    if (source.isProject())
        setKey(header, "levels", levelListJson(source));
    if (!level.prefabs.empty())
        setKey(header, "prefabs", prefabListJson(level, header.baked));
    std::optional<Scene> rearranged;
    if (level.flattened) {
        BundledNodes bundled = bundledNodes(level.scene, header.baked);
        if (!bundled.terrainShapes.empty())
            setKey(header, "terrainShapes", nodeListJson(bundled.terrainShapes, "    "));
        rearranged.emplace(header, std::move(bundled.nodes));
    }
    setKey(header, manifestKey, std::move(manifest));
    std::string text;
    writeScene(rearranged ? *rearranged : level.scene, header, [&text](std::string_view piece) { text += piece; });
    return text;
}

Result<ExportProduct> exportBundle(const ExportSource& source) {
    auto bundle = makeBundleWithScenes(source, recordedOrigin(source), bundleDeclarations(source));
    if (!bundle)
        return bundle.error();
    return ExportProduct{.files = std::move(bundle->files), .losses = std::move(bundle->losses)};
}

ExportManifest readBundleManifest(const std::filesystem::path& output) {
    for (const char* name : {levelListFile, loneSceneFile}) {
        const auto bytes = readFile(output / name);
        const auto text = bytes ? toUtf8(*bytes) : bytes;
        if (!text)
            continue;
        const JsonDocument json(*text, {"nodes", [](const Json&) { return true; }});
        if (const Json* listed = json.error() ? nullptr : json.root().find(manifestKey)) {
            ExportManifest manifest = parseManifest(listed->serialized());
            // With its digest the file is removed once it is not needed, as when the scene has become a project.
            const std::string asWritten = QByteArray::fromStdString(*bytes).replace("\r\n", "\n").toStdString();
            // The digest of an edited file matches nothing.
            manifest.files[name] = withOwnDigest(asWritten) == asWritten ? digestOf(*bytes) : "edited";
            return manifest;
        }
    }
    return {};
}

} // namespace

Result<Bundle> makeBundleWithScenes(const ExportSource& source, std::string_view origin, ExportFiles extraFiles) {
    auto bundle = makeBundle(source);
    if (!bundle)
        return bundle;
    ExportFiles& files = bundle->files;
    files.merge(extraFiles);
    const auto manifest = [&] { return withRoomForOwnDigest(manifestJson(files, origin, " ")); };
    for (const ExportLevel& level : source.levels()) {
        const std::string name = source.isProject() ? level.name() + ".standee" : loneSceneFile;
        source.progress(0.8, Text::tr("Writing %1").arg(name));
        const Header& header = bundle->headers.at(&level);
        files.emplace(name, source.isProject() ? bundledSceneText(source, level, header, "")
                                               : withOwnDigest(bundledSceneText(source, level, header, manifest())));
    }
    if (source.isProject()) {
        JsonObjectText list;
        list.raw("levels", levelListJson(source)).raw(manifestKey, manifest());
        files.emplace(levelListFile, withOwnDigest(list.finish() + '\n'));
    }
    return bundle;
}

Target bundleTarget() {
    return {.key = "bundle",
            .label = Text::tr("Bundle"),
            .summary = Text::tr("The scene with PNG and GLB files, for the C++ runtime, three.js or your own loader."),
            .make = exportBundle,
            .readManifest = readBundleManifest};
}

} // namespace standee
