#include "render/plan/Lighting.h"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include <algorithm>

namespace standee {
namespace {

double brightestChannel(const Vec3& color) {
    return std::max({color.r, color.g, color.b});
}

double importanceOf(const PlacedLamp& lamp, const View& view) {
    const Vec3 seen = view.toView(lamp.position) * Vec3(1, 1, view.camera.isOrthographic() ? 0 : 1);
    return brightestChannel(lamp.color) / (1 + glm::dot(seen, seen) / (lamp.range * lamp.range));
}

/// How far the lamp's light stays outside the view.
double gapTo(std::span<const HalfSpace> sides, const PlacedLamp& lamp) {
    double gap = -lamp.range;
    for (const HalfSpace& side : sides)
        gap = std::max(gap, -glm::dot(side.normal, lamp.position) - side.offset - lamp.range);
    return gap;
}

void keepMostImportant(std::vector<PlacedLamp>& lamps, const View& view) {
    constexpr size_t mostDrawn = fullLampCount + fadingLampCount;
    const auto rankedEnd = lamps.begin() + static_cast<ptrdiff_t>(std::min(lamps.size(), mostDrawn + 1));
    std::vector<std::pair<double, size_t>> ranking;
    for (size_t index = 0; index < lamps.size(); ++index)
        ranking.emplace_back(-importanceOf(lamps[index], view), index);
    std::ranges::partial_sort(ranking, ranking.begin() + (rankedEnd - lamps.begin()));
    const double firstLeftOut = lamps.size() > mostDrawn ? -ranking[mostDrawn].first : 0;
    const double gap = -ranking[fullLampCount - 1].first - firstLeftOut;
    std::vector<PlacedLamp> kept;
    for (size_t rank = 0; rank < std::min(lamps.size(), mostDrawn); ++rank) {
        PlacedLamp& lamp = kept.emplace_back(lamps[ranking[rank].second]);
        if (rank >= fullLampCount)
            lamp.fade = gap > 0 ? (-ranking[rank].first - firstLeftOut) / gap : 0;
        lamp.color *= lamp.fade;
    }
    lamps = std::move(kept);
}

void chooseLamps(Lighting& lighting, const View& view) {
    const auto sides = view.sides();
    std::vector<PlacedLamp> inView;
    std::vector<std::pair<double, size_t>> outside;
    for (size_t index = 0; index < lighting.lamps.size(); ++index) {
        if (const double gap = gapTo(sides, lighting.lamps[index]); gap <= 0)
            inView.push_back(lighting.lamps[index]);
        else
            outside.emplace_back(gap, index);
    }
    lighting.lampsInView = inView.size();
    if (inView.size() > fullLampCount) {
        keepMostImportant(inView, view);
    } else {
        const size_t free = std::min(fullLampCount - inView.size(), outside.size());
        std::ranges::nth_element(outside, outside.begin() + static_cast<ptrdiff_t>(free));
        for (size_t index = 0; index < free; ++index)
            inView.push_back(lighting.lamps[outside[index].second]);
    }
    lighting.lamps = std::move(inView);
}

} // namespace

Lighting lightingOf(const Stage& stage) {
    const Header& header = stage.scene().header();
    const double length = glm::length(header.light.direction);
    Lighting lighting{.towardSun = length > 0 ? -header.light.direction / length : Vec3(0),
                      .sun = header.light.color.unit(),
                      .ambient = header.light.ambient.unit(),
                      .shadows = header.light.shadows && length > 0,
                      .fog = header.fog,
                      .litLayers = header.litLayers()};
    lighting.lamps.reserve(stage.lamps().size());
    for (const Slot slot : stage.lamps()) {
        const Lamp& lamp = std::get<Lamp>(*stage.scene()[slot].payload);
        const Vec3 color = Vec3(lamp.color.unit()) * lamp.intensity;
        if (stage[slot].visible && brightestChannel(color) > 0)
            lighting.lamps.push_back({slot, stage[slot].origin, color, lamp.range});
    }
    lighting.lampsInView = lighting.lamps.size();
    return lighting;
}

Lighting lightingOf(const Stage& stage, const View& view) {
    if (view.shading == Shading::Unlit)
        return {};
    Lighting lighting = lightingOf(stage);
    if (view.shading == Shading::WithoutFog)
        lighting.fog = {};
    chooseLamps(lighting, view);
    return lighting;
}

bool isLit(const Stage& stage, Slot slot, LayerMask litLayers) {
    const Item& item = stage[slot];
    switch (item.drawable.kind()) {
    case DrawKind::None:
        return false;
    case DrawKind::Model:
        return !stage.model(slot).unlit;
    case DrawKind::Sprite:
        break;
    }
    return acceptsLight(*item.drawable.sprite) && (isSurface(item.drawable) || (litLayers & layerBit(item.layer)) != 0);
}

bool castsShadow(const Item& item, LayerMask litLayers) {
    const Sprite* sprite = item.drawable.sprite;
    if (!item.isShown() || !item.allowsShadow || (sprite && (sprite->blend == Blend::Add || sprite->isSizedInPixels())))
        return false;
    return isSurface(item.drawable) || (litLayers & layerBit(item.layer)) != 0;
}

double shadowCutoffOf(const Sprite& sprite) {
    return sprite.blend == Blend::Cutout ? sprite.alphaCutoff : translucentShadowCutoff;
}

Vec3 frontOf(const Pose& pose) {
    const Vec3 front = glm::cross(pose.basis[0], pose.basis[1]) * (glm::determinant(pose.basis) < 0 ? -1. : 1.);
    return front / std::max(glm::length(front), 1e-300);
}

Vec2 litHeightsOf(const Stage& stage, const Item& item, const Picture& picture) {
    const Sprite& sprite = *item.drawable.sprite;
    const SpriteShape shape = spriteShape(sprite, *item.drawable.sheet, picture);
    const double height = sprite.isSizedInPixels() ? 0 : shape.size.y * flipSigns(sprite).y;
    return ((Vec2(0, 1) - shape.pivot.y) * height + sprite.offset.y) * stage.poseOf(item).scale.y;
}

LitPoint litPointOf(const Stage& stage, const Item& item, const Quad& quad, const Vec2& uv) {
    if (item.drawable.sprite->isBillboard()) {
        const Vec2 heights = litHeightsOf(stage, item, *quad.picture);
        return {item.origin + Vec3(0, glm::mix(heights.x, heights.y, uv.y), 0)};
    }
    if (!isSurface(item.drawable))
        return {quad.at(uv)};
    return {quad.at(uv), frontOf(stage.poseOf(item)), true};
}

Vec3 sunlightAt(const Lighting& lighting, const LitPoint& point) {
    return lighting.sun * std::max(0., glm::dot(lighting.towardSun, point.normal));
}

Vec3 lamplightAt(const PlacedLamp& lamp, const LitPoint& point) {
    const Vec3 toward = lamp.position - point.position;
    if (point.isSurface && glm::dot(toward, point.normal) < -0.001)
        return Vec3(0);
    const double falloff = std::max(0., 1 - glm::dot(toward, toward) / (lamp.range * lamp.range));
    return lamp.color * (falloff * falloff);
}

Vec3 lightAt(const Lighting& lighting, const LitPoint& point, double sunlit) {
    Vec3 light = lighting.ambient + sunlightAt(lighting, point) * sunlit;
    for (const PlacedLamp& lamp : lighting.lamps)
        light += lamplightAt(lamp, point);
    return light;
}

double glowOf(const Sprite& sprite, const Vec3& texel) {
    if (sprite.glow <= 0)
        return 0;
    const double difference = brightestChannel(glm::abs(texel - Vec3(sprite.glowColor.unit())));
    return 1 - glm::smoothstep(sprite.glow / 2, sprite.glow, difference);
}

double fogAt(const Lighting& lighting, double depth) {
    const Fog* fog = lighting.fog.get();
    return fog ? std::clamp((depth - fog->start) / std::max(fog->end - fog->start, 1e-9), 0., 1.) : 0;
}

} // namespace standee
