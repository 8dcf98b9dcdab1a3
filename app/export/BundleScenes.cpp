#include "app/export/BundleScenes.h"

#include "app/export/Manifest.h"
#include "app/export/declarations/Declarations.h"
#include "core/base/Files.h"
#include "core/format/JsonText.h"
#include "core/format/SceneWriter.h"

namespace standee {
namespace {

/// The file that a runtime opens first. It holds the manifest under `manifestKey`, so a bundle needs no file for that.
constexpr const char* loneSceneFile = "scene.standee";
constexpr const char* levelListFile = "levels.json";
constexpr const char* manifestKey = "exported";

std::string levelListJson(const ExportSource& source) {
    return jsonList(source.levels(), [](const ExportLevel& level) { return jsonString(level.name()); });
}

/// One node a line, like the nodes of the scene.
std::string prefabListJson(const ExportLevel& level) {
    std::string json;
    for (const ExportPrefab* prefab : level.prefabs) {
        json += (json.empty() ? "[" : ",") + ("\n    {\"name\": " + jsonString(prefab->name)) + ", \"nodes\": [";
        for (std::string_view separator = "\n      "; const Slot slot : prefab->scene.documentOrder())
            json.append(std::exchange(separator, ",\n      ")).append(nodeText(prefab->scene[slot]));
        json += "]}";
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
    if (source.isProject())
        setKey(header, "levels", levelListJson(source));
    if (!level.prefabs.empty())
        setKey(header, "prefabs", prefabListJson(level));
    setKey(header, manifestKey, std::move(manifest));
    std::string text;
    writeScene(level.scene, header, [&text](std::string_view piece) { text += piece; });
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
            manifest.files[name] = digestOf(*bytes);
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
    for (const ExportLevel& level : source.levels()) {
        const std::string name = source.isProject() ? level.name() + ".standee" : loneSceneFile;
        source.progress(0.8, Text::tr("Writing %1").arg(name));
        std::string text = bundledSceneText(source, level, bundle->headers.at(&level),
                                            source.isProject() ? "" : manifestJson(files, origin, " "));
        files.emplace(name, std::move(text));
    }
    if (source.isProject()) {
        JsonObjectText list;
        list.raw("levels", levelListJson(source)).raw(manifestKey, manifestJson(files, origin, " "));
        files.emplace(levelListFile, list.finish() + '\n');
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
