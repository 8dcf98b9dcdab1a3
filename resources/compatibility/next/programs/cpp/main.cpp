// Uses the calls for light. It takes the path of lit.standee, and returns 0 when all is as it should be.

#include <standee/Runtime.h>

using namespace standee::runtime;

bool usesNodes(const char* path);

int main(int, char** arguments) {
    const Scene scene(arguments[1]);
    const Node torch = scene.spawn("light").set("color", "#ff0000").set("intensity", 2).set("range", 500);
    const Node wall = scene.spawn("sprite").set("glow", 0.5).set("unlit", false).set("shadow", true);
    const SunSettings sun{.direction = {0, -1, 0}, .color = {1, 0, 0}, .ambient = {0, 0, 1}, .shadows = true};
    const FogSettings fog{.color = {0, 1, 0}, .start = 1, .end = 2};
    scene.setSun(sun);
    scene.setFog(fog);

    const Plan plan = scene.plan({}, Convention::Gl, true);
    const PlannedLamp& lamp = plan.cameras.at(0).lamps.at(0);
    bool isRight = scene.sun() == sun && scene.fog() == fog && plan.fog == fog && lamp.id == torch.id() &&
                   lamp.position == Vec3{0, 0, 0} && lamp.color == Vec3{2, 0, 0} && lamp.range == 500 &&
                   !scene.texture("").keepCoverage;
    bool isWallLit = false;
    for (const Draw& draw : plan.cameras.at(0).draws)
        if (draw.id == wall.id()) {
            const QuadLight light = std::get<Quad>(draw.shape).light.value();
            isWallLit = draw.castsShadow && !light.surface && light.normal == Vec3{0, 1, 0} && light.glow == 0.5 &&
                        light.glowColor == Vec3{1, 1, 1} && light.points == std::get<Quad>(draw.shape).corners;
        }
    scene.setFog(std::nullopt);
    return isRight && isWallLit && !scene.fog() && usesNodes(arguments[1]) ? 0 : 1;
}
