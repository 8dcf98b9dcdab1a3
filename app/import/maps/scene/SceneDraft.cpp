#include "app/import/maps/scene/SceneDraft.h"

#include "core/base/Hash.h"
#include "core/base/Limits.h"

#include <bit>

namespace standee::maps {
namespace {

/// A tile's outline is copied to each of its places, so the size of the files does not bound the sum.
constexpr size_t maxCollisionPoints = 4'000'000;

} // namespace

NodeId idWithin(NodeId owner, std::string_view role, const Vec2& place) {
    uint64_t hash = mixBits(mixBits(owner) + stableHash(role));
    for (const double part : {place.x, place.y})
        hash = mixBits(hash + std::bit_cast<uint64_t>(part + 0.));
    return hash % limits::nodeId + 1;
}

SceneDraft::SceneDraft(const Map& source, MapPose pose)
    : map(source), space{pose, static_cast<double>(source.cellSize.x)}, assets(source, pose), notKept(source.notKept) {
    if (pose == MapPose::Standing && source.grid == MapGrid::Diamonds)
        space.stretch = space.pixelsPerUnit / source.cellSize.y;
}

void SceneDraft::checkRoom(size_t count) const {
    if (nodes.size() + count > limits::nodes)
        throw TooLarge{Text::tr("the map would have more than the limit of %1 nodes").arg(limits::nodes)};
}

NodeId SceneDraft::claim(NodeId wanted) {
    NodeId id = wanted;
    while (id == 0 || id > limits::nodeId || !m_repeats.emplace(id, 0).second)
        id = idWithin(wanted, "repeat", {++m_repeats[wanted], 0});
    return id;
}

NodeId SceneDraft::add(Node node, NodeId wanted, NodeId parent) {
    checkRoom(1);
    node.id = claim(wanted);
    node.parent = parent;
    return nodes.emplace_back(std::move(node)).id;
}

void SceneDraft::addTileSprite(const MapSpace& within, const MapTileUse& use, const Quad& quad, const Vec2& anchor,
                               const LayerSetting& setting, NodeId wanted, NodeId parent,
                               const std::function<void(Node&)>& dress) {
    const MapTileset& tileset = map.tilesets[use.tileset];
    const MapTile& tile = tileset.tiles.at(use.id);
    Tile shown = assets.tileOf(use);
    Sprite sprite{.asset = std::move(shown.asset),
                  .frame = std::move(shown.frame),
                  .clip = std::move(shown.clip),
                  .tint = multiplied(setting.tint, {255, 255, 255, use.alpha}),
                  .blend = setting.additive ? Blend::Add : Blend::Alpha};
    if (quad.size != Vec2(sizeOf(tile)) || !keepsItsSize(tileset, tile))
        sprite.size = quad.size / within.pixelsPerUnit;
    if (space.pose == MapPose::Flat) {
        Quad onMap = quad;
        onMap.middle += setting.offset;
        const Vec2 shift = tieBreakOf(onMap, Vec2(sizeOf(tile)));
        sprite.offset = Vec2(within.pointAt(turnBy(-quad.rotation) * shift));
    }
    Node node = spriteNode(within, quad, anchor, std::move(sprite));
    if (dress)
        dress(node);
    const NodeId id = add(std::move(node), wanted, parent);

    // A billboard rolls, which its children do not follow. A fixed sprite turns, and they do.
    Quad local = within.pose == MapPose::Flat ? quad.turnedAbout(anchor, -quad.rotation) : quad;
    local.middle -= anchor;
    addCollision(within, use, local, id, id);
}

void SceneDraft::addCollision(const MapSpace& within, const MapTileUse& use, const Quad& quad, NodeId owner,
                              NodeId parent) {
    int index = 0;
    for (const MapOutline& outline : collisionOf(map.tilesets[use.tileset].tiles.at(use.id), quad)) {
        m_collisionPoints += outline.points.size();
        if (m_collisionPoints > maxCollisionPoints)
            throw TooLarge{Text::tr("the collision of the map's tiles would have more than the limit of %1 points")
                               .arg(maxCollisionPoints)};
        Node node = outlineNode(within, outline, ShapeRole::Solid);
        node.details.edit().name = "Collision";
        add(std::move(node), idWithin(owner, "collision", {index++, 0}), parent);
    }
}

void describe(Node& node, const MapEntry& entry) {
    NodeDetails& details = node.details.edit();
    details.name = entry.name;
    details.className = entry.className;
    details.properties = entry.properties;
    node.visible = entry.visible;
}

} // namespace standee::maps
