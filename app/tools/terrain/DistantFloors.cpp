#include "app/tools/terrain/DistantFloors.h"

#include "core/edit/SceneConventions.h"
#include "core/terrain/NewTerrain.h"
#include "render/plan/DepthBias.h"

namespace standee {

void drawDistantFloorsFirst(Plan& plan, const Stage& stage) {
    const SceneTree& scene = stage.scene();
    // The ground that is in view may be twice as far away as the eye is high.
    const double depth = std::max(2 * plan.view.eye.y, 1.);
    if (failsDepthTest(Pass::Sorted, depth + terrainClearance, depth, plan.view))
        return;
    const auto solidEnd = std::ranges::find_if(plan.draws, [](Draw draw) { return draw.pass != Pass::Solid; });
    const auto isOfTerrain = [&scene](Draw draw) {
        return scene.isGenerated(draw.slot) && scene[scene.makerOf(draw.slot)].as<Terrain>();
    };
    const auto isFloor = [&stage, ground = groundLayer(scene)](Draw draw) {
        const Item& item = stage[draw.slot];
        return item.layer == ground && item.drawable.sprite && item.origin.y < terrainClearance;
    };
    if (std::any_of(plan.draws.begin(), solidEnd, isOfTerrain))
        std::rotate(plan.draws.begin(), solidEnd, std::find_if_not(solidEnd, plan.draws.end(), isFloor));
}

} // namespace standee
