#include "render/check/Origin.h"

namespace standee {

Origin originOf(const Stage& stage, Slot slot, const std::optional<Vec3>& point) {
    const SceneTree& scene = stage.scene();
    Origin origin;
    if (const Slot owner = ownerOf(scene, slot); owner != slot && scene[owner].as<Path>())
        origin.path = scene[owner].id;
    const Terrain* terrain = terrainThatMade(scene, slot);
    if (!terrain)
        return origin;
    origin.terrain = scene[scene.makerOf(slot)].id;
    const Placement placed = stage.placement(scene.makerOf(slot));
    const auto inTerrain = [&placed](const Vec3& inWorld) { return placed.stepToLocal(inWorld - placed.origin); };
    if (const Sprite* sprite = stage[slot].drawable.sprite) {
        const Vec3 middle = stage.placement(slot).toWorld(Vec3(sprite->size.value_or(Vec2(1)) / 2., 0));
        origin.spot = TerrainSpot{cellAt(*terrain, inTerrain(middle))};
    } else if (point) {
        origin.spot = spotAt(*terrain, inTerrain(*point));
    }
    return origin;
}

Text describeSpot(const TerrainSpot& spot) {
    const std::array walls{
        Text::tr("row %3 of the north wall of cell %1, %2"), Text::tr("row %3 of the east wall of cell %1, %2"),
        Text::tr("row %3 of the south wall of cell %1, %2"), Text::tr("row %3 of the west wall of cell %1, %2")};
    const Text form = spot.wall ? walls.at(static_cast<size_t>(*spot.wall)) : Text::tr("cell %1, %2");
    return form.arg(spot.cell.x).arg(spot.cell.y).arg(spot.row);
}

} // namespace standee
