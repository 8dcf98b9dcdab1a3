#include "render/plan/Shadows.h"

#include "render/plan/Pick.h"
#include "render/plan/SpatialIndex.h"

namespace standee {
namespace {

constexpr double finestTexel = 1. / 32;
/// The maps' corners lie at multiples of this many texels.
constexpr double placementStep = 128;
static_assert(ShadowMap::reach + placementStep / 2 < ShadowMap::side / 2.);

double powerOfTwoAtLeast(double value) {
    return std::exp2(std::ceil(std::log2(value)));
}

double texelToReach(double radius) {
    return powerOfTwoAtLeast(std::max(radius / ShadowMap::reach, finestTexel));
}

/// Half of the box's size along each of the axes.
Vec3 halfSizeAlong(const Mat3& axes, const Bounds& box) {
    const Vec3 half = (box.max - box.min) / 2.;
    return {glm::dot(glm::abs(axes[0]), half), glm::dot(glm::abs(axes[1]), half), glm::dot(glm::abs(axes[2]), half)};
}

/// Its radius depends on the camera's lens and direction, and not on where the camera is.
Sphere sphereAroundView(const View& view, const Bounds& drawn) {
    if (!view.camera.isOrthographic())
        return {view.eye, view.camera.farPlane * glm::length(Vec3(view.halfSize, 1))};
    double middle = (view.camera.nearPlane + view.camera.farPlane) / 2, halfDepth = view.camera.farPlane - middle;
    const Vec3 spread =
        (drawn.max - drawn.min) / 2. + glm::abs(view.right) * view.halfSize.x + glm::abs(view.up) * view.halfSize.y;
    for (int axis = 0; axis < 3; ++axis)
        if (spread[axis] < halfDepth * std::abs(view.back[axis])) {
            halfDepth = spread[axis] / std::abs(view.back[axis]);
            middle = (view.eye[axis] - drawn.centre()[axis]) / view.back[axis];
        }
    return {view.eye - view.back * middle, glm::length(Vec3(view.halfSize, halfDepth))};
}

ShadowMap mapAround(const Vec3& centre, double texel, const Mat3& axes, const Bounds& drawn, LayerMask layers) {
    // Its depths hold every caster, and change only when their box has grown or moved by much.
    const double depthStep = powerOfTwoAtLeast(halfSizeAlong(axes, drawn).z + 1) / 2;
    const Vec3 steps(texel * placementStep, texel * placementStep, depthStep);
    const Vec3 middle(glm::dot(centre, axes[0]), glm::dot(centre, axes[1]), glm::dot(drawn.centre(), axes[2]));
    const Camera lens{.projection = Projection::Orthographic,
                      .clear = Clear::Depth,
                      .nearPlane = -3 * depthStep,
                      .farPlane = 3 * depthStep,
                      .height = texel * ShadowMap::side,
                      .cullingMask = layers};
    ShadowMap map{texel, centre,
                  View(lens, {axes * (glm::round(middle / steps) * steps), {axes, axes}}, glm::ivec2(ShadowMap::side))};
    map.view.isSun = true;
    return map;
}

/// How far along the ray the item casts its shadow, if it does.
std::optional<double> depthOfCaster(const Stage& stage, Slot slot, const Ray& ray, const View& sun, double time) {
    const Item& item = stage[slot];
    constexpr double farthest = std::numeric_limits<double>::max();
    if (!item.drawable.sprite) {
        const auto solid = depthOfModel(stage, {slot, Pass::Solid}, ray, 0, farthest);
        return solid ? solid : depthOfModel(stage, {slot, Pass::Sorted}, ray, 0, farthest, translucentShadowCutoff);
    }
    const Quad quad = quadOf(stage, item, sun, time);
    const std::optional<double> depth = ray.depthOfPlane(quad.corner, quad.normal());
    const bool isHit =
        depth && *depth > 0 &&
        opacityAt(*item.drawable.sprite, *quad.picture, quad.uvOf(ray.at(*depth))) >= translucentShadowCutoff;
    return isHit ? depth : std::nullopt;
}

} // namespace

Mat3 sunAxes(const Vec3& towardSun) {
    const Vec3 across = glm::cross(Vec3(0, 1, 0), towardSun);
    const Vec3 right = glm::length(across) < 1e-4 ? Vec3(1, 0, 0) : glm::normalize(across);
    return {right, glm::cross(towardSun, right), towardSun};
}

std::vector<ShadowMap> shadowMapsFor(const View& view, const Vec3& towardSun, const Bounds& drawn) {
    if (drawn.empty())
        return {};
    const Mat3 axes = sunAxes(towardSun);
    const Vec3 half = halfSizeAlong(axes, drawn);
    const Sphere seen = sphereAroundView(view, drawn);
    const double forAll = texelToReach(std::max(half.x, half.y)), outer = std::min(forAll, texelToReach(seen.radius));

    std::vector<ShadowMap> maps;
    double texel = finestTexel;
    while (texel * 64 < outer)
        texel *= 4;
    while (texel < outer && !view.camera.isOrthographic()) {
        const double radius = texel * ShadowMap::reach;
        const Vec3 centre = view.eye - view.back * (0.7 * radius);
        if (glm::distance(centre, glm::clamp(centre, drawn.min, drawn.max)) < radius)
            maps.push_back(mapAround(centre, texel, axes, drawn, view.camera.cullingMask));
        texel *= 4;
    }
    maps.push_back(
        mapAround(outer == forAll ? drawn.centre() : seen.centre, outer, axes, drawn, view.camera.cullingMask));
    return maps;
}

Slot casterOver(const Stage& stage, const Lighting& lighting, LayerMask layers, const LitPoint& point, Slot receiver,
                double time) {
    if (!lighting.shadows)
        return noSlot;
    const Mat3 axes = sunAxes(lighting.towardSun);
    View sun({.projection = Projection::Orthographic}, {point.position, {axes, axes}}, {1, 1});
    sun.isSun = true;
    // The ray starts a little off the surface, as a map's lookup does.
    constexpr double lift = finestTexel / 4;
    const Ray ray{point.position + (point.normal + lighting.towardSun) * lift, lighting.towardSun};
    const auto around = regionAround(ray);
    Slot nearest = noSlot;
    double least = std::numeric_limits<double>::infinity();
    for (const Slot slot : stage.index().find({around, layers})) {
        if (!castsShadow(stage[slot], lighting.litLayers) || (slot == receiver && stage[slot].drawable.sprite))
            continue;
        if (const double depth = depthOfCaster(stage, slot, ray, sun, time).value_or(least); depth < least) {
            least = depth;
            nearest = slot;
        }
    }
    return nearest;
}

} // namespace standee
