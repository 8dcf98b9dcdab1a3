#include "core/edit/SceneConventions.h"

#include "core/scene/Placement.h"

namespace standee {
namespace {

bool isShown(const SceneTree& scene, Slot slot) {
    for (; slot != noSlot; slot = scene.parentOf(slot))
        if (!scene[slot].visible)
            return false;
    return true;
}

const Camera& lensOf(const SceneTree& scene, Slot slot) {
    return *scene[slot].as<Camera>();
}

/// True for a character's sheet. False for a sheet of props, a few of which became a clip because they are numbered.
bool isMostlyAnimated(const Asset& asset) {
    size_t steps = 0;
    for (const Clip& clip : asset.clips)
        for (const auto& direction : clip.directions)
            steps += direction.size();
    return !asset.clips.empty() && (steps * 2 >= asset.frames.size() || !asset.clips.front().durations.empty());
}

Payload payloadShowing(const SceneTree& scene, const Asset& asset) {
    switch (asset.type) {
    case AssetType::Model:
        return Model{asset.id};
    case AssetType::Font:
        return TextBlock{.text = asset.id, .font = asset.id};
    case AssetType::Prefab:
        return Instance{asset.id};
    case AssetType::Image:
    case AssetType::Unknown:
        break;
    }
    return Sprite{.asset = asset.id,
                  .clip = isMostlyAnimated(asset) ? asset.clips.front().name : "",
                  .facing = isTopDown(scene) ? Facing::Fixed : Facing::Upright};
}

} // namespace

Slot worldCamera(const SceneTree& scene) {
    for (const Slot slot : scene.cameras())
        if (!lensOf(scene, slot).isHud() && isShown(scene, slot))
            return slot;
    return noSlot;
}

Slot hudCamera(const SceneTree& scene, LayerMask layers) {
    for (const Slot slot : scene.cameras())
        if (lensOf(scene, slot).isHud() && (lensOf(scene, slot).cullingMask & layers) != 0 && isShown(scene, slot))
            return slot;
    return noSlot;
}

Slot hudCameraAbove(const SceneTree& scene, Slot slot) {
    for (slot = scene.parentOf(slot); slot != noSlot; slot = scene.parentOf(slot))
        if (const auto* camera = scene[slot].as<Camera>(); camera && camera->isHud())
            return slot;
    return noSlot;
}

LayerMask hudLayers(const SceneTree& scene) {
    LayerMask hud = 0, world = 0;
    for (const Slot slot : scene.cameras())
        (lensOf(scene, slot).isHud() ? hud : world) |= lensOf(scene, slot).cullingMask;
    return hud & ~world;
}

LayerId worldLayer(const SceneTree& scene) {
    const LayerMask hud = hudLayers(scene);
    if (scene.header().layer(0)->sort != SortMode::Manual && (hud & layerBit(0)) == 0)
        return 0;
    for (const Layer& layer : scene.header().layers)
        if (layer.sort != SortMode::Manual && (hud & layerBit(layer.id)) == 0)
            return layer.id;
    return 0;
}

std::optional<LayerId> groundLayer(const SceneTree& scene) {
    const Layer& first = scene.header().layers.front();
    const bool suits = first.sort == SortMode::Manual && (hudLayers(scene) & layerBit(first.id)) == 0;
    return suits && first.id != worldLayer(scene) ? std::optional(first.id) : std::nullopt;
}

bool isTopDown(const SceneTree& scene) {
    const Slot camera = worldCamera(scene);
    return camera != noSlot && lensOf(scene, camera).isOrthographic() &&
           placementOf(scene, camera).pose.rotation[2] == Vec3(0, 0, 1);
}

int groundAxis(const SceneTree& scene) {
    return isTopDown(scene) ? 2 : 1;
}

Node nodeShowing(const SceneTree& scene, const Asset& asset) {
    Node node = Node::named(asset.id, payloadShowing(scene, asset));
    if (const LayerId layer = worldLayer(scene); layer != 0)
        node.layer = layer;
    return node;
}

Node nodeShowing(const SceneTree& scene, const AssetPart& part) {
    Node node = nodeShowing(scene, *scene.header().asset(part.asset));
    if (node.as<Sprite>() && !part.isWhole()) {
        node.edit<Sprite>().frame = part.frame;
        node.edit<Sprite>().clip = part.clip;
        node.details.edit().name = part.name();
    }
    return node;
}

} // namespace standee
