#include "core/text/GlyphSprites.h"
#include "render/runtimes/cpp/ChangedText.h"
#include "render/runtimes/cpp/LiveMerge.h"

namespace standee::runtime {
namespace {

/// A broken asset or prefab that the file's own nodes do not use is only a warning, but the game may be using it.
void refuseNewFaults(const World& world, LoadedLevel& level) {
    for (const std::string& id : world.assets.ids())
        if (const std::optional<Text> cause = level.assets.whyUnreadable(id); cause && !world.assets.whyUnreadable(id))
            refuseFile(world.source.file, *cause);
    for (const std::string& name : std::vector(level.prefabs.names()))
        if (world.prefabs.wasSpawned(name))
            if (const auto prefab = level.prefabs.find(name, level.assets); !prefab)
                refuseFile(world.source.file, prefab.error());
}

void layOutChangedTexts(World& world) {
    for (const auto& entry : world.edits.asLoaded) {
        const auto* text = world.scene.node(entry.first).as<TextBlock>();
        const Asset* atlas = text ? world.scene.header().asset(text->atlas) : nullptr;
        if (atlas && atlas->glyphs && glyphGroupOf(world.scene, world.scene.slotOf(entry.first)) != noSlot)
            world.edit([&](Transaction& transaction) { refreshGlyphs(world, transaction, entry.second); });
    }
}

} // namespace

void Scene::reload() const {
    World& world = *m_world;
    world.requireIdle();
    GameFiles& files = *world.source.files;
    // So that the same fault is not tried again.
    world.watched.restamp();
    files.forgetChanged();
    WatchedFiles watched;
    try {
        LoadedLevel level = readLevel(world.source, watched);
        const FileSource source = files.serve();
        refuseNewFaults(world, level);
        MergedLevel merged = mergeLevel(world, level.scene, world.stage().frameSize());
        level.scene = std::move(merged.scene);
        level.assets.sync(level.scene.header(), level.prefabs.folder());
        world.replace(std::move(level), std::move(merged.edits));
    } catch (const Error&) {
        world.watched.add(watched);
        throw;
    }
    world.watched = std::move(watched);
    layOutChangedTexts(world);
    files.assets()->retireUnusedPictures();
}

Scene::Reloaded Scene::reloadIfChanged() const {
    m_world->requireIdle();
    if (m_world->source.files->isPacked() || !m_world->watched.poll(m_world->source.file))
        return {};
    try {
        reload();
    } catch (const Error& error) {
        return {false, error.what()};
    }
    return {true};
}

} // namespace standee::runtime
