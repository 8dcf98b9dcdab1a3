#include "render/runtimes/cpp/World.h"

#include <algorithm>

namespace standee::runtime {

World::World(LoadedLevel level, LevelSource levelSource, WatchedFiles files)
    : LoadedLevel(std::move(level)), source(std::move(levelSource)), watched(std::move(files)), edits(scene),
      m_stage(std::make_unique<Stage>(scene, assets)) {}

void World::replace(LoadedLevel level, GameEdits gameEdits) {
    const std::unique_ptr<const Stage> old = std::move(m_stage);
    m_collision.reset();
    static_cast<LoadedLevel&>(*this) = std::move(level);
    edits = std::move(gameEdits);
    m_stage = std::make_unique<Stage>(scene, assets);
    m_stage->setFraming(old->frameSize());
    for (const Slot slot : scene.documentOrder())
        if (const double start = old->clipStart(scene[slot].id); start != 0)
            m_stage->setClipStart(scene[slot].id, start);
    clipEnds.restart(scene);
    std::erase_if(drawings, [this](const auto& entry) { return !scene.find(entry.first); });
}

void World::requireIdle() const {
    if (isBeingDrawn)
        fail(Text::tr("a scene cannot be changed, planned or drawn while it is being drawn"));
}

LayerId World::layerNamed(std::string_view name) const {
    const Layer* layer = scene.header().layerNamed(name);
    if (!layer)
        fail(Text::tr("there is no layer \"%1\"").arg(name));
    return layer->id;
}

void World::copyState(World& from, Id original, Id id) {
    stage().setClipStart(id, from.stage().clipStart(original));
    clipEnds.copy(from.clipEnds, original, id);
    if (const auto drawing = from.drawings.find(original); drawing != from.drawings.end())
        drawings.emplace(id, Drawing(drawing->second));
}

void World::remove(Id id) {
    requireIdle();
    for (const Slot slot : scene.subtree(scene.slotOf(id))) {
        const Id each = scene[slot].id;
        stage().setClipStart(each, 0);
        clipEnds.forget(each);
        drawings.erase(each);
        edits.noteRemoval(each);
    }
    edit([id](Transaction& transaction) { transaction.remove(id); });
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
    const auto isMissing = [this](const Shared<Asset>& each) { return assets.revisionOf(each->id) == 0; };
    if (std::ranges::none_of(generated, isMissing))
        return;
    edit([&generated](Transaction& transaction) {
        transaction.updateHeader([&generated](Header& header) { addMissingAssets(header, generated); });
    });
    for (const Shared<Asset>& each : generated)
        if (isMissing(each))
            edits.prefabAssets.insert(each->id);
    loadAssets();
}

void World::loadAssets() {
    const FileSource served = source.files->serve();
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
    requireIdle();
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
    lastTime = frame.time;
    return planFrame(stage(), request);
}

} // namespace standee::runtime
