#include "app/commands/WorldLight.h"

#include "app/base/Tr.h"
#include "app/commands/Extents.h"
#include "app/commands/HealthBars.h"
#include "core/bake/Derived.h"
#include "core/edit/LayerEdits.h"
#include "core/edit/SceneConventions.h"

#include <QRegularExpression>

namespace standee {
namespace {

/// The layers that are named for a sky, and those whose sprites all hang from a camera or stand far behind the world.
LayerMask backdropLayers(const Stage& stage) {
    const SceneTree& scene = stage.scene();
    const View view = viewOfWorld(scene);
    const double farAway = 2 * focusDepthOf(view, groundAxis(scene));
    const LayerId world = worldLayer(scene);
    LayerMask used = 0, near = layerBit(world), named = 0;
    for (const Slot slot : stage.sequence()) {
        const Item& item = stage[slot];
        used |= layerBit(item.layer);
        if ((near & layerBit(item.layer)) != 0)
            continue;
        const auto carries = [&](Slot camera) { return scene.isWithin(slot, camera); };
        if (!item.drawable.sprite ||
            (glm::distance(item.origin, view.eye) < farAway && std::ranges::none_of(scene.cameras(), carries)))
            near |= layerBit(item.layer);
    }
    static const QRegularExpression skyWord(R"(\b(sky|skybox|backdrop)\b)", QRegularExpression::CaseInsensitiveOption);
    LayerMask behindWorld = 0;
    bool isBehind = !isTopDown(scene);
    for (const Layer& layer : scene.header().layers) {
        isBehind = isBehind && layer.id != world;
        behindWorld |= isBehind ? layerBit(layer.id) : 0;
        named |= layer.id != world && toQt(layer.name).contains(skyWord) ? layerBit(layer.id) : 0;
    }
    return named | (used & ~near & behindWorld);
}

LayerMask layersOfWorld(const Stage& stage) {
    const SceneTree& scene = stage.scene();
    LayerMask drawn = 0;
    for (const Slot camera : camerasOfWorld(scene))
        drawn |= scene[camera].as<Camera>()->cullingMask;
    // A HUD's layer may be in the mask of the world's camera too.
    LayerMask hud = hudLayers(scene);
    for (const Slot slot : stage.sequence())
        hud |= hudCameraAbove(scene, slot) == noSlot ? 0 : layerBit(stage[slot].layer);
    return ((drawn == 0 ? allLayers : drawn) & ~hud & ~backdropLayers(stage)) | layerBit(worldLayer(scene));
}

} // namespace

std::vector<Slot> camerasOfWorld(const SceneTree& scene) {
    std::vector<Slot> cameras = scene.cameras();
    std::erase_if(cameras, [&scene, world = layerBit(worldLayer(scene))](Slot slot) {
        const Camera& lens = *scene[slot].as<Camera>();
        return !scene[slot].visible || lens.isHud() || (lens.cullingMask & world) == 0;
    });
    return cameras;
}

View viewOfWorld(const SceneTree& scene) {
    const std::vector<Slot> cameras = camerasOfWorld(scene);
    if (cameras.empty())
        return {Camera(), {.origin = {0, 0, 20}}, scene.header().resolution};
    return {*scene[cameras.front()].as<Camera>(), placementOf(scene, cameras.front()), scene.header().resolution};
}

WorldLight WorldLight::missingIn(const Stage& stage) {
    const SceneTree& scene = stage.scene();
    const LayerMask world = layersOfWorld(stage), unlit = world & ~scene.header().litLayers();
    const bool lightsTerrain = isTopDown(scene);
    // A project's layers may have been lit from another level, before this one had any light of its own.
    const LayerMask newToLight = scene.header().light.shadows || scene.header().fog ? unlit : world;
    WorldLight missing;
    for (const Layer& layer : scene.header().layers)
        if ((unlit & layerBit(layer.id)) != 0)
            missing.layers.push_back(layer.id);
    for (const Slot slot : scene.documentOrder()) {
        const LayerMask layer = layerBit(stage[slot].layer);
        const auto* terrain = scene[slot].as<Terrain>();
        if (isDerived(scene, slot))
            continue;
        if (terrain && terrain->unlit && lightsTerrain && (world & layer) != 0)
            missing.terrains.push_back(scene[slot].id);
        else if ((newToLight & layer) != 0 && floatsOverCharacter(scene, slot, stage.assets()))
            missing.attachments.push_back(scene[slot].id);
    }
    return missing;
}

NodeIds WorldLight::nodes() const {
    NodeIds all = terrains;
    all.insert(all.end(), attachments.begin(), attachments.end());
    return all;
}

void WorldLight::turnOn(Transaction& transaction) const {
    // A layer that only a prefab has is not the scene's to change.
    for (const LayerId layer : layers)
        if (transaction.scene().header().layer(layer))
            setLayerLit(transaction, layer, true);
    for (const NodeId id : terrains)
        transaction.update(id, [](Node& node) { node.edit<Terrain>().unlit = false; });
    for (const NodeId id : attachments)
        transaction.update(id, exemptFromLight);
}

} // namespace standee
