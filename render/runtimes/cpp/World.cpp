#include "render/runtimes/cpp/World.h"

#include "core/assets/Glb.h"
#include "core/bake/SceneDiagnostics.h"
#include "core/base/Files.h"
#include "core/format/SceneReader.h"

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

} // namespace

void fail(const Text& cause) {
    throw Error(cause.str());
}

World::World(const std::filesystem::path& file) : assets({decodePng, loadGlb}) {
    LoadedScene loaded = readSceneFile(file);
    if (loaded.scene) {
        PreparedScene prepared(std::move(*loaded.scene), file.parent_path(), assets);
        loaded.diagnostics = allDiagnostics(loaded, prepared.baked().diagnostics(), prepared.assets(), Severity::Error);
        scene = prepared.baked().isPlain() ? std::move(prepared.authored()) : prepared.baked().flattened();
        assets = std::move(prepared.assets());
    }
    std::string errors;
    for (const Diagnostic& each : loaded.diagnostics) {
        std::string line = each.inFile(file.string()).str();
        if (each.severity == Severity::Error)
            errors.append(errors.empty() ? "" : "\n").append(line);
        else
            warnings.push_back(std::move(line));
    }
    if (!errors.empty())
        throw Error(errors);
    m_stage.emplace(scene, assets);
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

Stage& World::stage() {
    if (const ChangeSet changes = scene.takeChanges(); !changes.empty())
        m_stage->update(changes);
    return *m_stage;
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
