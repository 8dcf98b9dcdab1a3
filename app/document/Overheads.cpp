#include "app/document/Overheads.h"

#include "app/base/Tr.h"
#include "app/document/Labels.h"
#include "app/document/Sprites.h"
#include "core/edit/Arrange.h"
#include "core/edit/Habits.h"

namespace standee {
namespace {

struct Perch {
    /// A sprite with no look yet, whose bottom edge is clear of the head.
    Node node;
    /// The character's height, which sets the size of what goes there.
    double height = 1;
};

/// The height of the top edge above the origin, in the node's own units.
double topOf(const Node& node, const AssetLibrary& assets) {
    if (const auto* sprite = node.as<Sprite>()) {
        const SpriteShape shape = restingShape(*sprite, assets);
        return sprite->offset.y + shape.size.y * (sprite->flipY ? shape.pivot.y : 1 - shape.pivot.y);
    }
    const auto geometry = assets.geometry(node.asset());
    return geometry && !geometry->bounds().empty() ? geometry->bounds().max.y : 0;
}

/// The character itself or, for a group, its tallest child, with the height of its head in the character's units.
std::pair<Slot, double> bodyOf(const Scene& scene, Slot character, const AssetLibrary& assets) {
    std::pair body(character, topOf(scene[character], assets));
    if (!scene[character].as<Group>())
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

Result<Perch> preparePerch(Transaction& transaction, NodeId character, const std::string& name,
                           const AssetLibrary& assets) {
    const Scene& scene = transaction.scene();
    const Slot slot = scene.slotOf(character);
    if (const Status fits = checkDepth(scene, slot, 2); !fits)
        return fits.error();
    const auto [body, head] = bodyOf(scene, slot, assets);
    Sprite sprite{.pivot = Vec2(0.5, 0), .facing = isTopDown(scene) ? Facing::Fixed : Facing::Screen};
    Vec3 position(0, tidy(head), 0);
    // The head of a body that leans moves with the camera, so the perch lies in the body's own plane.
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
    const double height = head > 0 ? head : 1;
    sprite.offset.y = tidy(sprite.offset.y + height / 25);
    transaction.update(character, [](Node& node) { node.sortGroup = true; });

    Perch perch{Node::named(name, sprite), height};
    perch.node.parent = character;
    perch.node.position = position;
    perch.node.order = order;
    return perch;
}

} // namespace

Result<NodeId> addHealthBar(Transaction& transaction, NodeId character, const AssetLibrary& assets) {
    auto perch = preparePerch(transaction, character, Tr::tr("Health bar").toStdString(), assets);
    if (!perch)
        return perch.error();
    const double unit = perch->height / 50;
    auto& background = perch->node.edit<Sprite>();
    background.size = Vec2(tidy(34 * unit), tidy(5 * unit));
    background.tint = {0x1b, 0x1d, 0x26, 0xe6};

    Sprite level = background;
    level.size = Vec2(tidy(32 * unit), tidy(3 * unit));
    level.offset.y = tidy(level.offset.y + unit);
    level.tint = {0xe5, 0x48, 0x4d};
    Node fill = Node::named(Tr::tr("Health").toStdString(), level);
    fill.order = perch->node.order + 1;
    fill.parent = transaction.add(perch->node);
    transaction.add(fill);
    return fill.parent;
}

Result<NodeId> addNamePlate(Transaction& transaction, NodeId character, const AssetLibrary& assets) {
    auto perch = preparePerch(transaction, character, Tr::tr("Name plate").toStdString(), assets);
    if (!perch)
        return perch.error();
    const std::string& name = transaction.scene().node(character).name();
    const Label label{
        .text = name.empty() ? Tr::tr("Name").toStdString() : name, .size = 40, .bold = true, .outline = 4};
    const auto drawn = addLabel(transaction, label, std::max(tidy(label.size * 5 / perch->height), 1e-6));
    if (!drawn)
        return drawn.error();
    transaction.updateAsset(drawn->asset.id, [](Asset& asset) { asset.mipmaps = true; });
    perch->node.setAsset(drawn->asset.id);
    return transaction.add(perch->node);
}

} // namespace standee
