#include "render/runtimes/cpp/LevelLoading.h"

#include "core/assets/Glb.h"
#include "core/bake/SceneDiagnostics.h"
#include "core/base/Files.h"
#include "core/base/RealPath.h"
#include "core/edit/SceneConventions.h"
#include "core/format/LevelCheck.h"
#include "core/prefab/PrefabCheck.h"
#include "render/runtimes/cpp/ChangedText.h"
#include "render/runtimes/cpp/TerrainShapes.h"

#include <set>

namespace standee::runtime {
namespace {

Text notA(const char* kind) {
    return Text::tr("it is not a %1 file; export a bundle, which converts it").arg(std::string_view(kind));
}

Result<Image> decodePng(std::string_view bytes, const std::filesystem::path&) {
    return bytes.starts_with("\x89PNG") ? decodeImage(bytes) : notA("PNG");
}

Result<Geometry> loadGlb(const std::filesystem::path& file) {
    const auto bytes = readFile(file);
    if (!bytes)
        return bytes.error();
    return bytes->starts_with("glTF") ? readGlb(*bytes, file.parent_path()) : notA("GLB");
}

bool usesBrokenAsset(const PreparedScene& scene) {
    const BakedScene& baked = scene.baked();
    std::set<std::string> checked;
    for (const Slot slot : baked.documentOrder()) {
        const standee::Node& node = baked[slot];
        if (whyUndrawable(node, scene.assets()))
            return true;
        if (node.as<Instance>() && !baked.isGenerated(slot) && checked.insert(node.asset()).second &&
            whyUnbakeable(scene.authored().header(), scene.folder(), node.asset()))
            return true;
    }
    return false;
}

/// A level sees all of its project's assets, so a broken one that it does not use is only a warning.
Diagnostics diagnosticsOf(const LoadedScene& loaded, const PreparedScene& scene) {
    const BakedScene& baked = scene.baked();
    BakeDiagnostics bake = baked.diagnostics();
    for (const Slot slot : baked.documentOrder())
        if (const std::optional<Text> cause = whyTextNeedsExport(baked[slot])) {
            bake.push_back({Severity::Error, baked[baked.sourceOf(slot)].id, {}, *cause});
            break;
        }
    Diagnostics strict = allDiagnostics(loaded, bake, scene.assets(), Severity::Error);
    if (loaded.header.project.empty() || !hasErrors(strict) || usesBrokenAsset(scene))
        return strict;
    return allDiagnostics(loaded, bake, scene.assets(), Severity::Warning);
}

/// So that a game which turns its camera does not change the plane in which things walk.
void settleGroundPlane(standee::Scene& scene) {
    if (scene.header().baked)
        return;
    const bool topDown = isTopDown(scene);
    Transaction transaction(scene);
    transaction.updateHeader([topDown](Header& header) {
        header.baked = true;
        header.topDown = topDown;
    });
    transaction.commit();
    scene.takeChanges();
}

void requireLevelOfProject(const LoadedScene& loaded, const LevelSource& source) {
    const std::filesystem::path &file = source.file, &project = source.projectFile;
    // The first test is the only one that packed files can pass.
    if (project.empty() || resolvePath(file.parent_path(), loaded.header.project) == project.lexically_normal())
        return;
    const std::string written = writtenPath(absolutePath(project).parent_path(), absolutePath(file));
    if (Text cause = whyNotALevel(loaded, file, written, project); !cause.empty())
        refuseFile(project, std::move(cause));
}

} // namespace

LoadedLevel readLevel(const LevelSource& source, WatchedFiles& watched) {
    const std::filesystem::path& file = source.file;
    const FileSource served = source.files->serve(&watched);
    LoadedScene loaded = readSceneFile(file);
    requireLevelOfProject(loaded, source);
    LoadedLevel level{.assets = AssetLibrary({decodePng, loadGlb}, source.files->assets())};
    if (loaded.scene) {
        PreparedScene prepared(std::move(*loaded.scene), baseFolderOf(absolutePath(file)), level.assets);
        loaded.diagnostics = diagnosticsOf(loaded, prepared);
        level.prefabs = Prefabs(prepared);
        level.scene = prepared.baked().isPlain() ? std::move(prepared.authored()) : prepared.baked().flattened();
        level.assets = std::move(prepared.assets());
        level.assets.sync(level.scene.header(), prepared.folder());
        source.files->watchAssets(level.scene.header(), prepared.folder(), watched);
    }
    throwErrors(loaded.diagnostics, file);
    for (const Diagnostic& each : loaded.diagnostics)
        level.warnings.push_back(each.inFile(utf8Of(file)).str());
    if (const Status added = addTerrainShapes(level.scene); !added)
        refuseFile(file, added.error());
    settleGroundPlane(level.scene);
    return level;
}

void refuseFile(const std::filesystem::path& file, Text cause) {
    fail(Diagnostic{Severity::Error, {}, std::move(cause)}.inFile(utf8Of(file)));
}

void fail(const Text& cause) {
    throw Error(cause.str());
}

void throwErrors(const Diagnostics& diagnostics, const std::filesystem::path& file) {
    std::string errors;
    for (const Diagnostic& each : diagnostics)
        if (each.severity == Severity::Error)
            errors.append(errors.empty() ? "" : "\n").append(each.inFile(utf8Of(file)).str());
    if (!errors.empty())
        throw Error(errors);
}

} // namespace standee::runtime
