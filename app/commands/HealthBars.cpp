#include "app/commands/HealthBars.h"

#include "app/base/Tr.h"
#include "app/commands/Labels.h"
#include "app/commands/SpriteEdits.h"
#include "core/edit/Arrange.h"
#include "core/edit/SceneConventions.h"
#include "core/scene/Kinds.h"
#include "render/plan/View.h"

namespace standee {
namespace {

struct Attachment {
    /// A sprite without an image or a size yet, whose bottom edge is above the character's head.
    Node node;
    /// The character's height, which sets the size of the bar or the name plate.
    double height = 1;
};

/// The height of the top edge above the origin, in the node's own units.
double topOf(const Node& node, const AssetLibrary& assets) {
    return visitKind(
        node, [](const Group&) { return 0.; }, [](const Instance&) { return 0.; },
        [&assets](const Sprite& sprite) {
            const SpriteShape shape = restingShape(sprite, assets);
            return sprite.offset.y + shape.size.y * (sprite.flipY ? shape.pivot.y : 1 - shape.pivot.y);
        },
        [&assets](const Model& model) {
            const auto geometry = assets.geometryOf(model);
            return geometry && !geometry->bounds().empty() ? geometry->bounds().max.y : 0.;
        },
        [](const Camera&) { return 0.; }, [](const Terrain&) { return 0.; }, [](const Path&) { return 0.; },
        [](const Lamp&) { return 0.; }, [](const CollisionShape&) { return 0.; }, [](const TextBlock&) { return 0.; });
}

/// The character itself or, for a group, its tallest child, with the height of its head in the character's units.
std::pair<Slot, double> bodyOf(const SceneTree& scene, Slot character, const AssetLibrary& assets) {
    std::pair body(character, topOf(scene[character], assets));
    if (traitsOf(scene[character]).draws)
        return body;
    double tallest = 0;
    for (const Slot child : scene.children(character)) {
        const Node& node = scene[child];
        const double height = topOf(node, assets) * node.scale.y * rotationMatrix(node.rotation)[1].y;
        if (!node.asset().empty() && !labelOf(scene, node.id) && height > tallest) {
            tallest = height;
            body = {child, node.position.y + height};
        }
    }
    return body;
}

/// Bars and name plates are sized for at least this height, in the character's units, so that they stay readable.
double minReadableHeight(const SceneTree& scene, Slot character) {
    const Slot camera = worldCamera(scene);
    if (camera == noSlot)
        return 0;
    const View view(*scene[camera].as<Camera>(), placementOf(scene, camera), scene.header().resolution);
    const Placement placed = placementOf(scene, character);
    const double own = view.depthOf(placed.origin);
    const double middle = Ray{view.eye, -view.back}.depthOfPlane(Vec3(0), Mat3(1)[groundAxis(scene)]).value_or(own);
    constexpr double pixels = 70;
    const double stretch = std::abs(placed.pose.scale.y);
    return stretch > 0 ? pixels * view.pixelSizeAt(middle > 0 ? std::min(middle, 2 * std::abs(own)) : own) / stretch
                       : 0;
}

Result<Attachment> prepareAttachment(Transaction& transaction, NodeId character, const std::string& name,
                                     const AssetLibrary& assets) {
    const Scene& scene = transaction.scene();
    const Slot slot = scene.slotOf(character);
    if (const Status fits = checkDepth(scene, slot, 2); !fits)
        return fits.error();
    const auto [body, head] = bodyOf(scene, slot, assets);
    Sprite sprite{.pivot = Vec2(0.5, 0), .facing = isTopDown(scene) ? Facing::Fixed : Facing::Screen};
    Vec3 position(0, roundOffNoise(head), 0);
    // The top of a tilted billboard moves with the camera, so the attachment uses the same facing and an offset.
    if (const auto* own = scene[body].as<Sprite>(); own && own->isBillboard() && (!own->isUpright() || own->tilt > 0)) {
        sprite.facing = own->facing;
        sprite.tilt = own->tilt;
        sprite.uprightDepth = own->uprightDepth;
        sprite.offset.y = std::exchange(position.y, 0);
    }
    int32_t order = 1;
    for (const Slot child : scene.children(slot)) {
        const Node& other = scene[child];
        if (child != body && other.as<Sprite>() && other.rotation == Vec3(0))
            sprite.offset.y = std::max(sprite.offset.y, other.position.y - position.y + topOf(other, assets));
        order = std::max(order, std::min(other.order, INT32_MAX - 2) + 1);
    }
    const double height = std::max(head > 0 ? head : 1, std::round(minReadableHeight(scene, slot) * 100) / 100);
    sprite.offset.y = roundOffNoise(sprite.offset.y + height / 25);
    transaction.update(character, [](Node& node) { node.sortGroup = true; });

    Attachment attachment{Node::named(name, sprite), height};
    attachment.node.parent = character;
    attachment.node.position = position;
    attachment.node.order = order;
    if (scene.header().layer(scene.layerOf(slot))->lit)
        exemptFromLight(attachment.node);
    return attachment;
}

} // namespace

bool canBeCharacter(const Node& node) {
    return visitKind(
        node, [](const Group&) { return true; }, [](const Instance&) { return true; },
        [](const Sprite&) { return true; }, [](const Model&) { return true; }, [](const Camera&) { return false; },
        [](const Terrain&) { return false; }, [](const Path&) { return false; }, [](const Lamp&) { return false; },
        [](const CollisionShape&) { return false; }, [](const TextBlock&) { return false; });
}

NodeId characterOf(const SceneTree& scene, NodeId id) {
    for (const Node* node = &scene.node(id);
         node->as<Sprite>() && (node->asset().empty() || labelOf(scene, node->id));) {
        node = &scene.node(node->parent);
        if (node->sortGroup)
            return node->id;
    }
    return id;
}

bool floatsOverCharacter(const SceneTree& scene, Slot slot, const AssetLibrary& assets) {
    const Node& node = scene[slot];
    const auto* sprite = node.as<Sprite>();
    if (!sprite)
        return false;
    const Slot parent = scene.parentOf(slot);
    if (!scene[parent].sortGroup)
        return floatsOverCharacter(scene, parent, assets);
    // A pivot near the feet, or a margin above the head, puts the top of the picture a little higher than the head.
    constexpr double leastShareOfHeight = 0.9;
    const double head = bodyOf(scene, parent, assets).second;
    const double bottom = node.position.y + topOf(node, assets) - restingShape(*sprite, assets).size.y;
    return head > 0 && bottom >= head * leastShareOfHeight;
}

void exemptFromLight(Node& sprite) {
    sprite.edit<Sprite>().unlit = true;
    sprite.details.edit().shadow = false;
}

void updateAndMoveHealthBars(Transaction& transaction, const Node& changed, const AssetLibrary& assets) {
    const Scene& scene = transaction.scene();
    const double head = topOf(scene.node(changed.id), assets), rise = topOf(changed, assets) - head;
    transaction.update(changed.id, [&changed](Node& node) { node = changed; });
    if (rise == 0 || !changed.sortGroup)
        return;
    for (const Slot child : scene.children(scene.slotOf(changed.id))) {
        const Node attachment = scene[child];
        if (characterOf(scene, attachment.id) == attachment.id ||
            attachment.position.y + topOf(attachment, assets) < head)
            continue;
        if (attachment.position.y != 0) {
            transaction.update(attachment.id,
                               [rise](Node& node) { node.position.y = roundOffNoise(node.position.y + rise); });
            continue;
        }
        for (const Slot part : scene.subtree(child))
            if (const auto* sprite = scene[part].as<Sprite>())
                transaction.update(scene[part].id, [y = roundOffNoise(sprite->offset.y + rise)](Node& node) {
                    node.edit<Sprite>().offset.y = y;
                });
    }
}

Result<NodeId> addHealthBar(Transaction& transaction, NodeId character, const AssetLibrary& assets) {
    auto attachment = prepareAttachment(transaction, character, Tr::tr("Health bar").toStdString(), assets);
    if (!attachment)
        return attachment.error();
    const double unit = attachment->height / 50;
    auto& background = attachment->node.edit<Sprite>();
    background.size = Vec2(roundOffNoise(34 * unit), roundOffNoise(5 * unit));
    background.tint = {0x1b, 0x1d, 0x26, 0xe6};

    Sprite level = background;
    level.size = Vec2(roundOffNoise(32 * unit), roundOffNoise(3 * unit));
    level.offset.y = roundOffNoise(level.offset.y + unit);
    level.tint = {0xe5, 0x48, 0x4d};
    Node fill = Node::named(Tr::tr("Health").toStdString(), level);
    fill.details.edit().shadow = attachment->node.details->shadow;
    fill.order = attachment->node.order + 1;
    fill.parent = transaction.add(attachment->node);
    transaction.add(fill);
    return fill.parent;
}

Result<NodeId> addNamePlate(Transaction& transaction, NodeId character, const AssetLibrary& assets) {
    auto attachment = prepareAttachment(transaction, character, Tr::tr("Name plate").toStdString(), assets);
    if (!attachment)
        return attachment.error();
    const std::string& name = transaction.scene().node(character).name();
    const Label label{
        .text = name.empty() ? Tr::tr("Name").toStdString() : name, .size = 40, .bold = true, .outline = 4};
    const auto drawn = addLabel(transaction, label, std::max(roundOffNoise(label.size * 5 / attachment->height), 1e-6));
    if (!drawn)
        return drawn.error();
    transaction.updateAsset(drawn->asset.id, [](Asset& asset) { asset.mipmaps = true; });
    attachment->node.setAsset(drawn->asset.id);
    return transaction.add(attachment->node);
}

} // namespace standee
