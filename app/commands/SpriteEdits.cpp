#include "app/commands/SpriteEdits.h"

#include "app/base/Tr.h"
#include "core/edit/Arrange.h"
#include "core/edit/SceneConventions.h"

namespace standee {
namespace {

Mat3 flatRotation(const SceneTree& scene) {
    return rotationMatrix({isTopDown(scene) ? 0 : -90, 0, 0});
}

void setLayer(Node& node, LayerId layer, const SceneTree& scene) {
    const LayerId inherited = scene.layerOf(scene.slotOf(node.parent));
    node.layer = layer == inherited ? std::nullopt : std::optional(layer);
}

/// The largest flat sprite on the ground layer, if it is a plain colour or is tiled.
NodeId findGround(const SceneTree& scene, const AssetLibrary& assets) {
    const auto layer = groundLayer(scene);
    NodeId ground = 0;
    double largest = 0;
    for (const Slot slot : scene.documentOrder()) {
        const auto* sprite = scene[slot].as<Sprite>();
        if (!sprite || !sprite->size || sprite->isBillboard() || scene.layerOf(slot) != layer)
            continue;
        const Vec2 size = restingShape(*sprite, assets).size;
        if ((sprite->asset.empty() || sprite->repeat != Vec2(1)) && size.x * size.y > largest) {
            largest = size.x * size.y;
            ground = scene[slot].id;
        }
    }
    return ground;
}

} // namespace

SpriteShape restingShape(const Sprite& sprite, const AssetLibrary& assets) {
    const Sheet& sheet = assets.sheet(sprite.asset);
    return spriteShape(sprite, sheet, sheet.restingPicture(sprite.frame, sprite.clip));
}

Vec2 restingTexels(const Sprite& sprite, const AssetLibrary& assets) {
    return assets.sheet(sprite.asset).restingPicture(sprite.frame, sprite.clip).size();
}

void resizeSprite(Sprite& sprite, const Vec2& size, const AssetLibrary& assets) {
    const Vec2 before = restingShape(sprite, assets).size;
    if (sprite.repeat != Vec2(1))
        for (int axis = 0; axis < 2; ++axis)
            if (before[axis] > 0 && size[axis] > 0)
                sprite.repeat[axis] =
                    std::clamp(roundOffNoise(sprite.repeat[axis] * size[axis] / before[axis]), 1e-6, 1e9);
    sprite.size = size;
}

void makeFlat(Node& node, const SceneTree& scene) {
    if (!node.as<Sprite>())
        return;
    auto& sprite = node.edit<Sprite>();
    sprite.facing = Facing::Fixed;
    sprite.pivot = Vec2(0.5);
    node.rotation = rotationAngles(flatRotation(scene));
    if (const auto layer = groundLayer(scene))
        setLayer(node, *layer, scene);
}

void layFlat(Transaction& transaction, NodeId id) {
    const Scene& scene = transaction.scene();
    transaction.update(id, [&scene](Node& node) {
        const auto pivot = node.as<Sprite>()->pivot;
        makeFlat(node, scene);
        // In a top-down scene it is already flat, and keeping the pivot keeps it in place.
        if (isTopDown(scene))
            node.edit<Sprite>().pivot = pivot;
    });
    placeAt(transaction, id, originOf(scene, id), flatRotation(scene));
}

void standUp(Transaction& transaction, NodeId id) {
    const Scene& scene = transaction.scene();
    transaction.update(id, [&scene](Node& node) {
        auto& sprite = node.edit<Sprite>();
        sprite.facing = isTopDown(scene) ? Facing::Fixed : Facing::Upright;
        if (!isTopDown(scene))
            sprite.pivot.reset();
        if (scene.layerOf(scene.slotOf(node.id)) == groundLayer(scene))
            setLayer(node, worldLayer(scene), scene);
    });
    placeAt(transaction, id, originOf(scene, id), Mat3(1));
}

NodeId useAsGround(Transaction& transaction, const std::string& asset, const std::string& frame,
                   const AssetLibrary& assets) {
    const Scene& scene = transaction.scene();
    NodeId ground = findGround(scene, assets);
    if (ground == 0) {
        Node node = Node::named(Tr::tr("Ground").toStdString(), Sprite{.size = Vec2(60)});
        makeFlat(node, scene);
        // Without a layer of its own, only its order keeps it under what stands on it.
        node.order = groundLayer(scene) ? 0 : -1;
        const Slot first = scene.firstChild(rootSlot);
        ground = transaction.add(node, first == noSlot ? 0 : scene[first].id);
    }
    const Vec2 tile = restingShape(Sprite{.asset = asset, .frame = frame}, assets).size;
    transaction.update(ground, [&](Node& node) {
        auto& sprite = node.edit<Sprite>();
        sprite.asset = asset;
        sprite.frame = frame;
        sprite.clip.clear();
        sprite.tint = {};
        sprite.repeat = glm::max(Vec2(roundOffNoise(Vec3(sprite.size.value_or(tile) / tile, 0))), 1e-6);
    });
    // Without mipmaps, a ground seen at a grazing angle shimmers.
    if (!isTopDown(scene))
        transaction.updateAsset(asset, [](Asset& image) { image.mipmaps = true; });
    return ground;
}

} // namespace standee
