#include "app/play/PlayerChoice.h"

#include "app/base/Tr.h"
#include "app/commands/Extents.h"
#include "app/commands/HealthBars.h"
#include "app/commands/SpriteEdits.h"
#include "app/commands/WorldLight.h"
#include "app/play/Avatar.h"
#include "core/edit/Arrange.h"
#include "core/edit/SceneConventions.h"

namespace standee {
namespace {

/// Of the first sprite or model within the node, in world units. 0 when it draws nothing.
double drawnHeightOf(const Stage& stage, NodeId node) {
    for (const Slot slot : stage.scene().subtree(stage.scene().slotOf(node))) {
        const Item& item = stage[slot];
        if (const Sprite* sprite = item.drawable.sprite; sprite && !sprite->isSizedInPixels())
            return std::abs(restingShape(*sprite, stage.assets()).size.y * stage.poseOf(item).scale.y);
        if (item.drawable.geometry && !item.drawable.geometry->bounds().empty())
            return stage.modelBounds(slot).max.y - stage.modelBounds(slot).min.y;
    }
    return 0;
}

} // namespace

NodeId playerFor(const SceneTree& scene, NodeId chosen) {
    if (!scene.find(chosen))
        return 0;
    const Slot slot = scene.sourceOf(scene.slotOf(characterOf(scene, chosen)));
    const bool isOnCamera =
        std::ranges::any_of(scene.cameras(), [&](Slot camera) { return scene.isWithin(slot, camera); });
    const Node& node = scene[slot];
    const bool isFigure = node.as<Group>() || node.as<Sprite>() || node.as<Model>() || node.as<Instance>();
    return isFigure && !isOnCamera && scene.layerOf(slot) != groundLayer(scene) ? node.id : 0;
}

NodeId likelyPlayer(const SceneTree& scene) {
    NodeId walker = 0;
    for (const Slot slot : scene.documentOrder()) {
        const Node& node = scene[slot];
        const QString name = toQt(node.name()).toLower();
        if (name.startsWith("player") || name.startsWith("hero"))
            if (const NodeId named = playerFor(scene, node.id); named != 0)
                return named;
        if (walker == 0 && node.as<Sprite>() && !walkClipOf(scene.header().asset(node.asset()), {}).empty())
            walker = playerFor(scene, node.id);
    }
    return walker;
}

void aimCameraAtUnseenPlayer(Transaction& transaction) {
    const Scene& scene = transaction.scene();
    const Slot camera = worldCamera(scene), player = scene.slotOf(scene.header().player.node);
    if (camera == noSlot || scene.isWithin(camera, player))
        return;
    const View view = viewOfWorld(scene);
    const Vec3 feet = originOf(scene, scene[player].id);
    if (view.maySee(feet, 0))
        return;
    Vec3 step = feet - (view.eye - view.back * focusDepthOf(view, groundAxis(scene)));
    if (isTopDown(scene))
        step.z = 0;
    moveBy(transaction, {scene[camera].id}, roundOffNoise(step));
}

Player playerSettingsFor(const Stage& stage, NodeId node) {
    Player player = stage.scene().header().player;
    constexpr double shortest = 0.25, usual = 1.5, tallest = 6;
    if (const double height = drawnHeightOf(stage, node);
        player.node == 0 && height > 0 && (height < shortest || height > tallest))
        for (double* length : {&player.radius, &player.step, &player.height, &player.speed})
            *length = toThreeDigits(*length * height / usual);
    player.node = node;
    return player;
}

} // namespace standee
