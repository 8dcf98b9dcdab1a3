#include "app/commands/Hud.h"

#include "app/commands/SpriteEdits.h"
#include "app/commands/Texts.h"
#include "core/edit/LayerEdits.h"
#include "core/edit/SceneConventions.h"
#include "core/edit/Starters.h"
#include "core/scene/Kinds.h"

#include <QRectF>
#include <set>
#include <utility>

namespace standee {
namespace {

constexpr double marginPixels = 16;

/// The view in the camera's local space, where coordinates are the positions of its children.
View localView(const SceneTree& scene, NodeId camera, glm::ivec2 frameSize) {
    return {*scene.node(camera).as<Camera>(), {}, frameSize};
}

Vec2 cornerNearest(const Vec3& fromCentre) {
    return {fromCentre.x > 0 ? 1 : 0, fromCentre.y >= 0 ? 1 : 0};
}

Vec3 fromCentre(const SceneTree& scene, const Node& node, glm::ivec2 frameSize) {
    return node.position + anchorShift(scene[scene.slotOf(node.parent)], node.details->anchor, frameSize);
}

/// Whether a change of layer also moves the node onto the HUD or off it. moveToLayer can do that for sprites and texts.
bool followsLayerToHud(const Node& node) {
    return visitKind(
        node, [](const Group&) { return false; }, [](const Instance&) { return false; },
        [](const Sprite&) { return true; }, [](const Model&) { return false; }, [](const Camera&) { return false; },
        [](const Terrain&) { return false; }, [](const Path&) { return false; }, [](const Lamp&) { return false; },
        [](const CollisionShape&) { return false; }, [](const TextBlock&) { return true; });
}

/// The node is a sprite or a text.
Vec2 texelsOnHud(const Node& node, const AssetLibrary& assets) {
    if (const auto* text = node.as<TextBlock>())
        return hudTexelsOf(*text, assets);
    return node.asset().empty() ? Vec2(32) : restingTexels(*node.as<Sprite>(), assets);
}

/// Undoes the size that putOnHud gave a sprite or a text.
void resetSize(Node& node) {
    if (node.as<Sprite>()) {
        node.edit<Sprite>().size.reset();
        return;
    }
    auto& text = node.edit<TextBlock>();
    text.width /= std::exchange(text.height, 1);
    text.verticalAlign = VerticalAlign::Bottom;
}

} // namespace

Result<NodeId> ensureHudCamera(Transaction& transaction) {
    const Scene& scene = transaction.scene();
    if (const Slot camera = hudCamera(scene, existingLayers(scene.header())); camera != noSlot)
        return scene[camera].id;
    const auto layer = addLayer(transaction, "UI", SortMode::Manual);
    if (!layer)
        return layer.error();
    moveLayer(transaction, *layer, scene.header().layers.size());
    Camera lens = hudLens(layerBit(*layer));
    for (const Slot other : scene.cameras()) {
        setLayerSeen(transaction, scene[other].id, *layer, false);
        lens.priority = std::max(lens.priority, std::min(scene[other].as<Camera>()->priority, INT32_MAX - 1) + 1);
    }
    Node camera = Node::named("HUD", lens);
    camera.layer = *layer;
    return transaction.add(camera);
}

void putOnHud(Node& node, const SceneTree& scene, NodeId camera, const Vec2& texels, const Vec2& pixel,
              glm::ivec2 frameSize) {
    const View view = localView(scene, camera, frameSize);
    const double unit = view.pixelSizeAt(1);
    const Vec3 middle = view.rayThrough(pixel).origin;
    const Vec2 corner = cornerNearest(middle);
    const Vec2 fromCorner =
        Vec2(middle - anchorShift(scene.node(camera), corner, frameSize)) / unit + (corner - 0.5) * texels;
    const bool seesDepthZero = view.camera.nearPlane <= 0 && view.camera.farPlane > 0;

    node.parent = camera;
    node.details.edit().anchor = corner;
    node.position = roundOffNoise(
        Vec3(glm::round(fromCorner) * unit, seesDepthZero ? 0 : -(view.camera.nearPlane + view.camera.farPlane) / 2));
    node.rotation = Vec3(0);
    node.scale = Vec3(1);
    node.layer.reset();
    if ((view.camera.cullingMask & layerBit(scene.layerOf(scene.slotOf(camera)))) == 0)
        for (const Layer& layer : scene.header().layers)
            if ((view.camera.cullingMask & layerBit(layer.id)) != 0)
                node.layer = layer.id;
    const auto sizeSprite = [&](const Sprite&) {
        auto& sprite = node.edit<Sprite>();
        sprite.facing = Facing::Fixed;
        sprite.size = Vec2(roundOffNoise(Vec3(texels * unit, 0)));
        sprite.pivot = corner;
    };
    const auto sizeText = [&](const TextBlock&) {
        auto& text = node.edit<TextBlock>();
        const double growth = hudLinePixels * unit / text.height;
        const Vec3 sizes = roundOffNoise(Vec3(text.height, text.width, 0) * growth);
        text.height = sizes.x;
        text.width = sizes.y;
        text.facing = Facing::Fixed;
        text.align = corner.x == 0 ? TextAlign::Left : TextAlign::Right;
        text.verticalAlign = corner.y == 0 ? VerticalAlign::Bottom : VerticalAlign::Top;
    };
    visitKind(
        node, [](const Group&) {}, [](const Instance&) {}, sizeSprite,
        [&](const Model&) { node.scale = roundOffNoise(Vec3(texels.y * unit)); }, [](const Camera&) {},
        [](const Terrain&) {}, [](const Path&) {}, [](const Lamp&) {}, [](const CollisionShape&) {}, sizeText);
}

Vec2 freeHudPixel(const SceneTree& scene, NodeId camera, const Vec2& texels, const AssetLibrary& assets) {
    const glm::ivec2 frameSize = scene.header().resolution;
    const View view = localView(scene, camera, frameSize);
    const Vec2 topLeft = view.project(view.cornersAt(0)[3]);
    std::vector<QRectF> taken;
    std::set lefts{topLeft.x + marginPixels}, tops{topLeft.y + marginPixels};
    for (const Slot slot : scene.children(scene.slotOf(camera))) {
        const auto* sprite = scene[slot].as<Sprite>();
        const auto* text = scene[slot].as<TextBlock>();
        if ((!sprite && !text) || scene[slot].details->anchor != Vec2(0, 1))
            continue;
        const SpriteShape shape = sprite ? restingShape(*sprite, assets) : textShape(*text, assets);
        const Vec3 corner = fromCentre(scene, scene[slot], frameSize) - Vec3(shape.size * shape.pivot, 0);
        const Vec2 from = view.project(corner), to = view.project(corner + Vec3(shape.size, 0));
        taken.emplace_back(QPointF(from.x, to.y), QPointF(to.x, from.y));
        lefts.insert(std::max(to.x + marginPixels / 2, *lefts.begin()));
        tops.insert(std::max(from.y + marginPixels / 2, *tops.begin()));
    }
    for (const double top : tops)
        for (const double left : lefts) {
            const QRectF place(left, top, texels.x, texels.y);
            const bool fits = (left == *lefts.begin() || place.right() < topLeft.x + view.viewport.z / 2.) &&
                              place.bottom() < topLeft.y + view.viewport.w;
            if (fits && std::ranges::none_of(taken, [&place](const QRectF& other) { return other.intersects(place); }))
                return Vec2(left, top) + texels / 2.;
        }
    return topLeft + marginPixels + texels / 2.;
}

Vec2 nearestCorner(const SceneTree& scene, NodeId id, glm::ivec2 frameSize) {
    return cornerNearest(fromCentre(scene, scene.node(id), frameSize));
}

void reanchor(Transaction& transaction, NodeId id, const Vec2& anchor, glm::ivec2 frameSize) {
    const Scene& scene = transaction.scene();
    transaction.update(id, [&](Node& node) {
        node.position = roundOffNoise(fromCentre(scene, node, frameSize) -
                                      anchorShift(scene[scene.slotOf(node.parent)], anchor, frameSize));
        node.details.edit().anchor = anchor;
    });
}

void moveToLayer(Transaction& transaction, NodeId id, std::optional<LayerId> layer, const AssetLibrary& assets) {
    const Scene& scene = transaction.scene();
    transaction.update(id, [layer](Node& node) { node.layer = layer; });
    const Slot slot = scene.slotOf(id), above = hudCameraAbove(scene, slot);
    if (!layer || !followsLayerToHud(scene[slot]) || scene.firstChild(slot) != noSlot)
        return;
    const Slot hud = hudCamera(scene, layerBit(*layer) & hudLayers(scene));
    if (above == noSlot && hud != noSlot) {
        const NodeId camera = scene[hud].id;
        const Vec2 texels = texelsOnHud(scene[slot], assets);
        const Vec2 pixel = freeHudPixel(scene, camera, texels, assets);
        transaction.move(id, camera);
        transaction.update(id, [&](Node& node) {
            putOnHud(node, scene, camera, texels, pixel, scene.header().resolution);
            node.layer = layer;
        });
    } else if (above != noSlot && (scene[above].as<Camera>()->cullingMask & layerBit(*layer)) == 0 && hud == noSlot) {
        transaction.move(id, 0);
        transaction.update(id, [](Node& node) {
            node.details.edit().anchor = NodeDetails{}.anchor;
            node.position = Vec3(0);
            resetSize(node);
        });
        if (scene.node(id).as<Sprite>())
            (layer == groundLayer(scene) ? layFlat : standUp)(transaction, id);
    }
}

} // namespace standee
