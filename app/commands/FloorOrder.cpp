#include "app/commands/FloorOrder.h"

#include "app/commands/SpriteEdits.h"
#include "core/edit/SceneConventions.h"

namespace standee {
namespace {

/// A sprite that lies on the ground's layer.
struct FlatSprite {
    Bounds box;
    double area = 0;
};

std::optional<FlatSprite> flatSpriteOf(const SceneTree& scene, Slot slot, LayerId layer, int up,
                                       const AssetLibrary& assets) {
    const auto* sprite = scene[slot].as<Sprite>();
    if (!sprite || sprite->isBillboard() || scene.layerOf(slot) != layer)
        return std::nullopt;
    const Placement placed = placementOf(scene, slot);
    const SpriteShape shape = restingShape(*sprite, assets);
    FlatSprite flat;
    for (const Vec2 corner : {Vec2(0), Vec2(1, 0), Vec2(1), Vec2(0, 1)})
        flat.box.add(placed.toWorld(Vec3((corner - shape.pivot) * shape.size, 0)));
    flat.area = glm::length(glm::cross(placed.pose.basis[0] * shape.size.x, placed.pose.basis[1] * shape.size.y));
    // Those that only touch at an edge do not overlap, and those that are nearly in one plane do.
    const Vec3 margin = Mat3(1)[up] * 0.05 - 1e-3;
    flat.box = {flat.box.min - margin, flat.box.max + margin};
    return std::abs(placed.pose.rotation[2][up]) > 0.99 ? std::optional(flat) : std::nullopt;
}

bool overlap(const Bounds& one, const Bounds& other) {
    return glm::all(glm::lessThan(one.min, other.max)) && glm::all(glm::lessThan(other.min, one.max));
}

} // namespace

void putUnderSmallerFlats(Transaction& transaction, NodeId id, const PreparedScene& shown) {
    const Scene& scene = transaction.scene();
    const std::optional<LayerId> layer = groundLayer(scene);
    if (!layer || scene.node(id).parent != 0)
        return;
    const int up = groundAxis(scene);
    std::vector<FlatSprite> floors;
    for (const Slot slot : scene.subtree(scene.slotOf(id)))
        if (const std::optional<FlatSprite> flat = flatSpriteOf(scene, slot, *layer, up, shown.assets()))
            floors.push_back(*flat);
    if (floors.empty())
        return;

    // The baked scene is searched, since a shadow may be a part of a prefab.
    const SceneTree& baked = shown.baked();
    NodeId before = 0;
    for (Slot top = baked.firstChild(rootSlot); top != noSlot && baked[top].id != id; top = baked.nextSibling(top)) {
        bool isSmaller = false, isLarger = false;
        for (const Slot slot : baked.subtree(top))
            if (const std::optional<FlatSprite> flat = flatSpriteOf(baked, slot, *layer, up, shown.assets()))
                for (const FlatSprite& floor : floors)
                    if (overlap(floor.box, flat->box))
                        (flat->area < floor.area * 0.99 ? isSmaller : isLarger) = true;
        if (isLarger)
            before = 0;
        else if (isSmaller && before == 0 && scene.find(baked[top].id))
            before = baked[top].id;
    }
    if (before != 0)
        transaction.move(id, 0, before);
}

} // namespace standee
