#include "render/runtimes/cpp/World.h"

#include "core/assets/Glb.h"
#include "core/bake/SceneDiagnostics.h"
#include "core/base/Files.h"
#include "core/edit/SceneConventions.h"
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

} // namespace

void fail(const Text& cause) {
    throw Error(cause.str());
}

void throwErrors(const Diagnostics& diagnostics, const std::filesystem::path& file) {
    std::string errors;
    for (const Diagnostic& each : diagnostics)
        if (each.severity == Severity::Error)
            errors.append(errors.empty() ? "" : "\n").append(each.inFile(file.string()).str());
    if (!errors.empty())
        throw Error(errors);
}

std::filesystem::path absolutePath(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::absolute(path, error);
    return error ? path : absolute;
}

World::World(LoadedScene loaded, const std::filesystem::path& file, std::shared_ptr<SharedAssets> sharedAssets)
    : assets({decodePng, loadGlb}, std::move(sharedAssets)) {
    if (loaded.scene) {
        PreparedScene prepared(std::move(*loaded.scene), absolutePath(file).parent_path(), assets);
        loaded.diagnostics = diagnosticsOf(loaded, prepared);
        prefabs = Prefabs(prepared);
        scene = prepared.baked().isPlain() ? std::move(prepared.authored()) : prepared.baked().flattened();
        assets = std::move(prepared.assets());
        assets.sync(scene.header(), prepared.folder());
    }
    throwErrors(loaded.diagnostics, file);
    for (const Diagnostic& each : loaded.diagnostics)
        warnings.push_back(each.inFile(file.string()).str());
    if (const Status added = addTerrainShapes(scene); !added)
        throwErrors({{Severity::Error, {}, added.error()}}, file);
    settleGroundPlane(scene);
    m_stage = std::make_unique<Stage>(scene, assets);
}

Slot World::slotOf(const Node& node) const {
    if (&of(node) != this)
        fail(Text::tr("node %1 belongs to another scene").arg(node.id()));
    return scene.slotOf(node.id());
}

World& World::of(const Node& node) {
    if (!node)
        fail(node.id() == 0 ? Text::tr("there is no such node")
                            : Text::tr("node %1 is not in the scene").arg(node.id()));
    return *node.m_world;
}

void World::setLight(const Light& light, const Boxed<Fog>& fog) {
    stage();
    edit([&](Transaction& transaction) {
        transaction.updateHeader([&](Header& header) {
            header.light = light;
            header.fog = fog;
        });
    });
    // Told of a new header, the collision world would index every shape again.
    scene.takeChanges();
}

void World::addAssets(const std::vector<Shared<Asset>>& generated) {
    if (std::ranges::all_of(generated, [this](const Shared<Asset>& each) { return assets.revisionOf(each->id) != 0; }))
        return;
    edit([&generated](Transaction& transaction) {
        transaction.updateHeader([&generated](Header& header) { addMissingAssets(header, generated); });
    });
    assets.sync(scene.header(), prefabs.folder());
}

Stage& World::stage() {
    if (const ChangeSet changes = scene.takeChanges(); !changes.empty()) {
        m_stage->update(changes);
        if (m_collision)
            m_collision->update(changes);
    }
    return *m_stage;
}

const CollisionWorld& World::collision() {
    stage();
    if (!m_collision)
        m_collision = std::make_unique<CollisionWorld>(scene, assets);
    return *m_collision;
}

FramePlan World::plan(const Frame& frame, bool all) {
    FrameRequest request{.orbit = frame.orbit, .options = {.time = frame.time, .all = all}};
    if (frame.width > 0 && frame.height > 0)
        request.size = {frame.width, frame.height};
    if (frame.around)
        request.around = toVector(*frame.around);
    if (frame.camera) {
        request.camera = slotOf(*frame.camera);
        if (!scene[request.camera].as<Camera>())
            fail(Text::tr("%1 is not a camera").arg(scene[request.camera].mention()));
    }
    return planFrame(stage(), request);
}

} // namespace standee::runtime
