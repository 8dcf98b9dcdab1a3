#include "render/plan/DepthBias.h"
#include "render/plan/Facing.h"
#include "render/plan/Lighting.h"
#include "render/plan/Pick.h"
#include "render/plan/Report.h"
#include "render/runtimes/cpp/World.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace standee::runtime {
namespace {

Vec4 channelsOf(Color color) {
    return {color.r / 255., color.g / 255., color.b / 255., color.a / 255.};
}

QuadLight lightOnQuad(const Stage& stage, const Item& item, const standee::Quad& quad, standee::Convention convention) {
    const Sprite& sprite = *item.drawable.sprite;
    QuadLight light{.glow = sprite.glow, .glowColor = rgbOf(sprite.glowColor)};
    const std::array<standee::Vec2, 4> uvs{{{0, 0}, {quad.fill, 0}, {quad.fill, 1}, {0, 1}}};
    for (size_t corner = 0; corner < uvs.size(); ++corner) {
        const LitPoint point = litPointOf(stage, item, quad, uvs.at(corner));
        light.points.at(corner) = toArray(inConvention(point.position, convention));
        light.normal = toArray(inConvention(point.normal, convention));
        light.surface = point.isSurface;
    }
    return light;
}

Quad quadDraw(const Stage& stage, const standee::Plan& plan, Slot slot, LayerMask litLayers,
              standee::Convention convention) {
    const Item& item = stage[slot];
    const Sprite& sprite = *item.drawable.sprite;
    const standee::Quad placed = quadOf(stage, item, plan.view, plan.time);
    const double right = sprite.fill * sprite.repeat.x, top = 1 - sprite.repeat.y;
    Quad quad{.frame = placed.picture->frame().name,
              .uvs = {{{0, 1}, {right, 1}, {right, top}, {0, top}}},
              .additive = sprite.blend == Blend::Add,
              .zOrder = zOrderOf(stage, plan, slot)};
    if (sprite.blend == Blend::Cutout)
        quad.alphaCutoff = sprite.alphaCutoff;
    if (isLit(stage, slot, litLayers))
        quad.light = lightOnQuad(stage, item, placed, convention);
    const auto upright = depthNormalOf(stage, item, plan.view);
    for (size_t index = 0; const standee::Vec3& corner : placed.corners()) {
        quad.corners.at(index) = toArray(inConvention(corner, convention));
        quad.depths.at(index++) =
            upright ? uprightDepthOf(corner, item.origin, *upright, plan.view) : plan.view.depthOf(corner);
    }
    return quad;
}

PlacedModel modelDraw(const Stage& stage, Slot slot, standee::Convention convention) {
    Bounds bounds;
    for (const standee::Vec3& corner : stage.modelBounds(slot).corners())
        bounds.add(inConvention(corner, convention));
    return {worldMatrixOf(stage.placement(slot), convention),
            {toArray(bounds.min), toArray(bounds.max)},
            stage.model(slot).unlit};
}

CameraPlan cameraPlan(World& world, const standee::Plan& plan, standee::Convention convention, bool all) {
    const Stage& stage = world.stage();
    const View& view = plan.view;
    const double depthRange = convention == standee::Convention::Gl ? 1 : 0.5;
    CameraPlan result{.camera = world.handle(world.scene[plan.camera].id),
                      .viewport = toArray(view.viewport),
                      .cullingMask = view.camera.cullingMask,
                      .culledLayers = ~view.camera.cullingMask,
                      .view = toMatrix(view.viewMatrix(convention)),
                      .projection = toMatrix(view.projectionMatrix(convention)),
                      .clearsDepth = view.camera.clear != Clear::None,
                      .depthBias = {DepthBias(view).shift() * depthRange, DepthBias::perW * depthRange}};
    if (view.camera.clear == Clear::Color) {
        result.clearColor = channelsOf(view.camera.background);
        result.clearColor->back() = 1;
    }
    const Lighting lighting = lightingOf(stage, view);
    for (const PlacedLamp& lamp : lighting.lamps)
        result.lamps.push_back({world.scene[lamp.slot].id, toArray(inConvention(lamp.position, convention)),
                                toArray(lamp.color), lamp.range});
    const std::vector<double> depths = layerDepths(plan);
    for (size_t index = 0; index < plan.draws.size(); ++index) {
        const auto [slot, pass] = plan.draws[index];
        const standee::Node& node = stage.scene()[slot];
        if (world.drawings.contains(node.id)) {
            const Vec3 origin = toArray(inConvention(stage[slot].origin, convention));
            const PlacedModel place{worldMatrixOf(stage.placement(slot), convention), {origin, origin}, true};
            result.draws.push_back({node.id, static_cast<Pass>(pass), {}, {1, 1, 1, 1}, depths[index], place});
            continue;
        }
        if (!all && !isInView(stage, slot, view, plan.time))
            continue;
        Draw& draw = result.draws.emplace_back(Draw{node.id, static_cast<Pass>(pass), node.asset(), {}, depths[index]});
        draw.castsShadow = lighting.shadows && castsShadow(stage[slot], lighting.litLayers);
        switch (stage[slot].drawable.kind()) {
        case DrawKind::None:
            break;
        case DrawKind::Sprite:
            draw.tint = channelsOf(stage[slot].drawable.sprite->tint);
            draw.shape = quadDraw(stage, plan, slot, lighting.litLayers, convention);
            break;
        case DrawKind::Model:
            draw.tint = channelsOf(stage.model(slot).tint);
            draw.shape = modelDraw(stage, slot, convention);
            break;
        }
    }
    return result;
}

} // namespace

Matrix toMatrix(const glm::dmat4& matrix) {
    Matrix numbers{};
    std::copy_n(glm::value_ptr(matrix), numbers.size(), numbers.begin());
    return numbers;
}

Matrix worldMatrixOf(const Placement& placement, standee::Convention convention) {
    glm::dmat4 world(1);
    for (int axis = 0; axis < 3; ++axis)
        world[axis] = {inConvention(placement.pose.basis[axis], convention), 0};
    world[3] = {inConvention(placement.origin, convention), 1};
    return toMatrix(world);
}

Plan Scene::plan(const Frame& frame, Convention convention, bool all) const {
    const auto space = static_cast<standee::Convention>(convention);
    // layerDepth counts the nodes outside the view too.
    const FramePlan planned = m_world->plan(frame, true);
    const Light& light = m_world->scene.header().light;
    const standee::Vec3 direction = light.direction / std::max(glm::length(light.direction), 1e-300);
    Plan result{planned.size.x, planned.size.y, toArray(inConvention(direction, space)), rgbOf(light.color),
                rgbOf(light.ambient)};
    result.fog = fog();
    for (const standee::Plan& each : planned.cameras)
        result.cameras.push_back(cameraPlan(*m_world, each, space, all));
    return result;
}

} // namespace standee::runtime
